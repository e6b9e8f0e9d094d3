#include "tests/fuzz/session.h"

#include <stdlib.h>
#include <string.h>

static const char FIELD[] = "Content-Length: ", GAP[] = "\r\n\r\n";

void session_append(GString *input, const char *body, size_t size) {
    g_string_append_printf(input, "%s%zu%s", FIELD, size, GAP);
    g_string_append_len(input, body, (gssize)size);
}

static void require_form(const json_t *message) {
    const json_t *error = json_object_get(message, "error");
    g_assert_cmpstr(json_string_value(json_object_get(message, "jsonrpc")), ==, "2.0");
    g_assert(json_object_size(message) == 3);
    if (json_object_get(message, "id"))
        g_assert(json_object_get(message, "result") ||
                 json_string_length(json_object_get(error, "message")) > 0);
    else
        g_assert(json_object_get(message, "method") && json_object_get(message, "params"));
}

static json_t *read_messages(const char *at, const char *end) {
    json_t *messages = json_array();
    while (at < end) {
        g_assert(strncmp(at, FIELD, strlen(FIELD)) == 0);
        char *gap;
        size_t size = strtoul(at + strlen(FIELD), &gap, 10);
        g_assert(strncmp(gap, GAP, strlen(GAP)) == 0);
        const char *body = gap + strlen(GAP);
        g_assert(size <= (size_t)(end - body));
        json_t *message = json_loadb(body, size, JSON_ALLOW_NUL, NULL);
        require_form(message);
        json_array_append_new(messages, message);
        at = body + size;
    }
    return messages;
}

json_t *session_run(const GString *input, LspOptions options) {
    char *output = NULL;
    size_t size = 0;
    FILE *in = fmemopen(input->str, input->len, "r"), *out = open_memstream(&output, &size);
    lsp_serve(in, out, options);
    fclose(in);
    fclose(out);
    json_t *messages = read_messages(output, output + size);
    free(output);
    return messages;
}
