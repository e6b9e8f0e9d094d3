#include "tools/explain/explain.h"

#include <string.h>

#include "base/bug.h"
#include "tools/advice/keywords/messages.def"
#include "tools/advice/similar.h"
#include "tools/explain/messages.def"

enum { KEY_WIDTH = 35 };

typedef struct {
    Message rule;
    const char *wrong, *right;
    const char *wrong_command, *right_command; /* may be NULL */
} Explanation;

static const Explanation EXPLANATIONS[KEY_COUNT] = {
#define PRINCIPAL(body) "inteiro principal()\n" body "  retorna(0)\nfim\n"
#define EXAMPLE(key, ...) [key] = {.rule = MSG_RULE_##key, .wrong = __VA_ARGS__},
#include "tools/explain/examples.def"
#undef EXAMPLE
#undef PRINCIPAL
};

static const Explanation *explanation_of(Key key) {
    if (!EXPLANATIONS[key].wrong)
        internal_error("a key has no explanation");
    return &EXPLANATIONS[key];
}

Key explain_find_key(const char *word) {
    Key key = 0;
    while (key < KEY_COUNT && g_ascii_strcasecmp(word, key_text(key)) != 0)
        key++;
    return key;
}

Key explain_nearest_key(const char *word) {
    g_autofree char *valid = g_utf8_make_valid(word, -1);
    g_autofree char *upper = g_ascii_strup(valid, -1);
    Key nearest = KEY_COUNT;
    int least = SIMILAR_FAR;
    for (Key key = 0; key < KEY_COUNT; key++) {
        bool is_part = *upper && strstr(key_text(key), upper);
        int distance = is_part ? 0 : similar_distance(upper, key_text(key));
        if (distance < least) {
            nearest = key;
            least = distance;
        }
    }
    return nearest;
}

static void append_program(GString *out, Language language, Message heading, const char *program,
                           const char *command) {
    g_string_append_printf(out, "\n%s\n\n", message_text(language, heading));
    g_auto(GStrv) lines = g_strsplit(program, "\n", -1);
    for (int i = 0; lines[i + 1]; i++)
        g_string_append_printf(out, "%s%s\n", *lines[i] ? "    " : "", lines[i]);
    if (command)
        g_string_append_printf(out, "\n  %s\n  $ %s\n", message_text(language, MSG_EXPLAIN_COMMAND),
                               command);
}

void explain_key(GString *out, Language language, Key key) {
    const Explanation *lesson = explanation_of(key);
    g_string_append_printf(out, "%s: %s\n", key_text(key), message_text(language, lesson->rule));
    append_program(out, language, MSG_EXPLAIN_WRONG, lesson->wrong, lesson->wrong_command);
    append_program(out, language, MSG_EXPLAIN_RIGHT, lesson->right, lesson->right_command);
}

void explain_keyword(GString *out, Language language, const KeywordLesson *lesson) {
    g_string_append_printf(out, "%s\n", message_text(language, lesson->rule));
    append_program(out, language, MSG_KEYWORD_EXAMPLE, lesson->example, NULL);
}

void explain_list(GString *out, Language language) {
    for (Key key = 0; key < KEY_COUNT; key++) {
        const char *rule = message_text(language, explanation_of(key)->rule);
        g_string_append_printf(out, "%-*s  %.*s\n", KEY_WIDTH, key_text(key),
                               (int)strcspn(rule, "\n"), rule);
    }
    g_string_append_printf(out, "\n%s\n", message_text(language, MSG_EXPLAIN_CLOSING));
    g_string_append_printf(out, "%s\n", message_text(language, MSG_KEYWORD_CLOSING));
    for (TokenKind kind = TOKEN_SE; token_is_keyword(kind); kind++)
        g_string_append_printf(out, "  %s", token_spelling(kind));
    g_string_append_c(out, '\n');
}
