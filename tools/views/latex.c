#include "tools/views/latex.h"

#include <string.h>

static const struct {
    gunichar character;
    const char *command;
} COMMANDS[] = {
    {'\\', "\\textbackslash{}"},
    {'^', "\\textasciicircum{}"},
    {'~', "\\textasciitilde{}"},
    {'"', "\\textquotedbl{}"},
    {'`', "\\textasciigrave{}"},
    {'\'', "\\textquotesingle{}"},
    {U'→', "$\\rightarrow$"},
    {U'…', "\\dots{}"},
    {U'α', "$\\alpha$"},
    {U'β', "$\\beta$"},
    {U'γ', "$\\gamma$"},
    {U'δ', "$\\delta$"},
    {U'ε', "$\\varepsilon$"},
    {U'θ', "$\\theta$"},
    {U'λ', "$\\lambda$"},
    {U'μ', "$\\mu$"},
    {U'π', "$\\pi$"},
    {U'σ', "$\\sigma$"},
    {U'φ', "$\\varphi$"},
    {U'ω', "$\\omega$"},
    {U'Δ', "$\\Delta$"},
};

static const char *command_for(gunichar character) {
    for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++)
        if (COMMANDS[i].character == character)
            return COMMANDS[i].command;
    return NULL;
}

static gboolean is_among(gunichar character, const char *set) {
    return character < 0x80 && strchr(set, (int)character);
}

/* Braces keep `[` and `*` from being read as options of the `\\` before them, and keep a pair such
 * as `--` or `<<` from becoming one sign.
 */
static void append_character(GString *out, gunichar character, gunichar next) {
    const char *command = command_for(character);
    if (command)
        g_string_append(out, command);
    else if (is_among(character, "{}$&#_%"))
        g_string_append_printf(out, "\\%c", (char)character);
    else if (is_among(character, "[*") || (is_among(character, "-<>,") && next == character))
        g_string_append_printf(out, "{%c}", (char)character);
    else if (character <= 0xFF && g_unichar_isprint(character))
        g_string_append_unichar(out, character);
    else
        g_string_append_printf(out, "{<U+%04X>}", character);
}

void latex_append_text(GString *out, const char *text) {
    /* An accent that was saved apart from its letter is joined to it. */
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *composed = g_utf8_normalize(valid, -1, G_NORMALIZE_NFC);
    const char *at = composed;
    for (int count = 0; *at && count < LATEX_LONGEST_TEXT; count++) {
        gunichar character = g_utf8_get_char(at);
        at = g_utf8_next_char(at);
        append_character(out, character, g_utf8_get_char(at));
    }
    g_string_append(out, *at ? "\\dots{}" : "");
}
