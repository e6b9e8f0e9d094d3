#include "base/text.h"

enum { EXCERPT_CHARACTERS = 72, CONTROL_PICTURES = 0x2400, REPLACEMENT = 0xFFFD };

gunichar text_visible(gunichar character) {
    if (character < ' ')
        return CONTROL_PICTURES + character;
    switch (g_unichar_type(character)) {
    case G_UNICODE_CONTROL:
    case G_UNICODE_FORMAT: /* some of these reverse the text that follows */
    case G_UNICODE_LINE_SEPARATOR:
    case G_UNICODE_PARAGRAPH_SEPARATOR: return REPLACEMENT;
    default: return character;
    }
}

int text_character_width(gunichar character) {
    if (g_unichar_iszerowidth(character))
        return 0;
    return g_unichar_iswide(character) ? 2 : 1;
}

int text_width(const char *text) {
    int width = 0;
    for (; *text; text = g_utf8_next_char(text))
        width += text_character_width(g_utf8_get_char(text));
    return width;
}

void text_append_visible(GString *out, const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    for (const char *at = valid; *at; at = g_utf8_next_char(at))
        g_string_append_unichar(out, text_visible(g_utf8_get_char(at)));
}

char *text_excerpt(Arena *arena, const char *text, size_t length) {
    g_autoptr(GString) out = g_string_new(NULL);
    const char *at = text, *end = text + length;
    for (int shown = 0; at < end && shown < EXCERPT_CHARACTERS; at = g_utf8_next_char(at)) {
        bool space = g_ascii_isspace(*at);
        if (space && g_str_has_suffix(out->str, " "))
            continue;
        g_string_append_unichar(out, space ? ' ' : text_visible(g_utf8_get_char(at)));
        shown++;
    }
    if (at < end)
        g_string_append(out, "…");
    return arena_strndup(arena, out->str, out->len);
}
