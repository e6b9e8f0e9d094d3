#include "base/message.h"

#include <inttypes.h>

#include "base/bug.h"

static const struct {
    const char *text;
    enum { OURS, COURSE } origin;
} KEYS[] = {
#define KEY(constant, text, origin) {text, origin},
#include "base/keys.def"
#undef KEY
};

const char *key_text(Key key) {
    return KEYS[key].text;
}

Severity key_severity(Key key) {
    if (g_str_has_prefix(key_text(key), "WAR-"))
        return SEVERITY_WARNING;
    return g_str_has_prefix(key_text(key), "ERR-RUN-") ? SEVERITY_FAULT : SEVERITY_ERROR;
}

bool key_is_the_courses(Key key) {
    return KEYS[key].origin == COURSE;
}

const char *message_text(Language language, Message message) {
    return message->text[language];
}

char *phrase_format(Language language, Phrase phrase) {
    GString *out = g_string_new(NULL);
    for (const char *at = message_text(language, phrase.message); *at; at++) {
        if (at[0] == '%' && at[1] >= '1' && at[1] < '1' + PHRASE_ARGUMENTS) {
            const char *argument = phrase.arguments[*++at - '1'];
            if (!argument)
                internal_error("a message lacks an argument");
            g_string_append(out, argument);
        } else if (at[0] == '%' && at[1] >= 'a' && at[1] <= 'c') {
            g_string_append_c(out, MESSAGE_HOLE);
            g_string_append_c(out, '0' + (*++at - 'a'));
        } else {
            g_string_append_c(out, *at);
        }
    }
    return g_string_free(out, FALSE);
}

const char *phrase_number(Arena *arena, int64_t number) {
    return arena_printf(arena, "%" PRId64, number);
}
