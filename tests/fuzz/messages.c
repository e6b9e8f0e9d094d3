/* The language server, given anything. Each line of the input that starts with `{` or `[` is sent
 * as a message, under a true header. Any other line is sent as it is.
 */
#include <string.h>

#include "tests/fuzz/jobs.h"
#include "tests/fuzz/session.h"

/* Adds the `id` that must be answered, if there is one. Returns false if it cannot be told whether
 * the server goes on, or what it made of the message.
 */
static bool note_request(json_t *ids, const char *body, size_t size) {
    json_auto_t *message = json_loadb(body, size, JSON_ALLOW_NUL, NULL);
    json_t *id = json_object_get(message, "id"), *method = json_object_get(message, "method");
    bool is_a_response =
        !method && (json_object_get(message, "result") || json_object_get(message, "error"));
    if (!is_a_response && (json_is_integer(id) || json_is_string(id)))
        json_array_append(ids, id);
    return message && g_strcmp0(json_string_value(method), "exit") != 0;
}

static void require_answers(const json_t *ids, const json_t *messages) {
    size_t answered = 0;
    for (size_t i = 0; i < json_array_size(messages) && answered < json_array_size(ids); i++) {
        const json_t *id = json_object_get(json_array_get(messages, i), "id");
        if (id && !json_is_null(id))
            g_assert(json_equal(id, json_array_get(ids, answered++)));
    }
    g_assert(answered == json_array_size(ids));
}

void fuzz_messages(const char *bytes, size_t size, Dice *dice) {
    g_autoptr(GString) input = g_string_new(NULL);
    json_auto_t *ids = json_array();
    bool is_foreseeable = true;
    for (const char *line = bytes, *end; line < bytes + size; line = end + 1) {
        end = memchr(line, '\n', bytes + size - line);
        end = end ? end : bytes + size;
        if (*line == '{' || *line == '[') {
            session_append(input, line, end - line);
            is_foreseeable = is_foreseeable && note_request(ids, line, end - line);
        } else {
            g_string_append_c(g_string_append_len(input, line, end - line), '\n');
            is_foreseeable = false;
        }
    }
    json_auto_t *messages = session_run(input, (LspOptions){.compilation = roll_options(dice)});
    require_answers(ids, messages);
}
