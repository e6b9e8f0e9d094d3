#include "syntax/scanner.h"

#include <string.h>

/* The bytes that stand for characters beyond ASCII, as lang.l knows them. */
enum {
    CLASS_LETTER = 0x80,
    CLASS_MARK = 0x81,
    CLASS_ODD_SPACE = 0x82,
    CLASS_QUOTE = 0x83,
    CLASS_OTHER = 0x84,
    CLASS_CONTINUED = 0x85, /* the later bytes of one of the last three */
};

enum { USUAL_PART = 64, LONGEST_PART = 192 }; /* bytes: see compose */

static bool is_odd_space(gunichar character) {
    return g_unichar_isspace(character) || character == 0x85 /* next line */ ||
           character == 0x200B /* zero width */ || character == 0xFEFF /* byte-order mark */;
}

static int class_of(gunichar character) {
    if (g_unichar_isalpha(character))
        return CLASS_LETTER;
    if (g_unichar_ismark(character) || g_unichar_isdigit(character))
        return CLASS_MARK;
    if (is_odd_space(character))
        return CLASS_ODD_SPACE;
    return g_utf8_strchr("“”‘’", -1, character) ? CLASS_QUOTE : CLASS_OTHER;
}

static char *classify(const Source *source) {
    char *classes = memcpy(g_malloc0(source->length + 2), source->text, source->length);
    for (char *at = classes; *at;) {
        size_t size = g_utf8_next_char(at) - at;
        if (size > 1) {
            int class = class_of(g_utf8_get_char(at));
            memset(at, class <= CLASS_MARK ? class : CLASS_CONTINUED, size);
            *at = (char)class;
        } else if (*at == '\f' || *at == '\v') {
            *at = (char)CLASS_ODD_SPACE;
        }
        at += size;
    }
    return classes;
}

bool scanner_course_accepts(gunichar character) {
    return character < 0x80 || g_utf8_strchr("áãàéíóõÁÃÀÉÍÓÕ", -1, character);
}

static void add_token(Scanner *scanner, TokenKind kind, const char *text) {
    const Source *source = scanner->source;
    while (scanner->line < source->line_starts.count &&
           source->line_starts.items[scanner->line] <= scanner->match.start)
        scanner->line++;
    Token token = {kind, scanner->line, scanner->match, text};
    g_array_append_val(scanner->tokens, token);
}

void scanner_token(Scanner *scanner, TokenKind kind) {
    add_token(scanner, kind, NULL);
}

void scanner_extend(Scanner *scanner, TokenKind kind) {
    Token *last = &g_array_index(scanner->tokens, Token, scanner->tokens->len - 1);
    last->kind = kind;
    last->span.end = scanner->match.end;
}

void scanner_odd_space(Scanner *scanner) {
    if (scanner->pedantic)
        scanner_token(scanner, TOKEN_INVALID);
}

static const char *matched_text(Scanner *scanner) {
    g_string_truncate(scanner->spelling, 0);
    return g_string_append_len(scanner->spelling, scanner->source->text + scanner->match.start,
                               scanner->match.end - scanner->match.start)
        ->str;
}

/* Keeps one copy of each word, so that later phases can compare names by their addresses. */
static const Token *intern(Scanner *scanner, const char *text) {
    Token *word = g_hash_table_lookup(scanner->words, text);
    if (!word) {
        word = ARENA_NEW(scanner->arena, Token);
        word->kind = token_keyword(text);
        word->text = arena_strndup(scanner->arena, text, strlen(text));
        g_hash_table_insert(scanner->words, (char *)word->text, word);
    }
    return word;
}

/* Whether NFC may join `character` to the one before it: a mark, or a part of a Korean syllable. */
static bool may_join(gunichar character) {
    return g_unichar_ismark(character) || (character >= 0x1160 && character <= 0x11FF);
}

/* Some systems save `ã` as `a` and a tilde: NFC makes them one character again. GLib takes
 * quadratic time over that, so a long word goes in parts. Only dozens of marks on one letter
 * force a cut that matters.
 */
static char *compose(const char *word) {
    GString *composed = g_string_new(NULL);
    for (const char *end = word; *word; word = end) {
        while (*end && end - word < (may_join(g_utf8_get_char(end)) ? LONGEST_PART : USUAL_PART))
            end = g_utf8_next_char(end);
        g_autofree char *part = g_utf8_normalize(word, end - word, G_NORMALIZE_NFC);
        g_string_append(composed, part);
    }
    return g_string_free(composed, FALSE);
}

void scanner_word(Scanner *scanner) {
    const char *text = matched_text(scanner);
    bool is_composed = g_str_is_ascii(text) || g_hash_table_contains(scanner->words, text);
    g_autofree char *composed = is_composed ? NULL : compose(text);
    const Token *word = intern(scanner, composed ? composed : text);
    add_token(scanner, word->kind, word->text);
}

void scanner_number(Scanner *scanner, TokenKind kind) {
    add_token(scanner, kind, intern(scanner, matched_text(scanner))->text);
}

TokenList scanner_scan(Arena *arena, const Source *source, Version version, bool pedantic) {
    g_autoptr(GHashTable) words = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GString) spelling = g_string_new(NULL);
    g_autofree char *classes = classify(source);
    Scanner scanner = {.arena = arena,
                       .source = source,
                       .version = version,
                       .pedantic = pedantic,
                       .line = 1,
                       .tokens = g_array_new(FALSE, FALSE, sizeof(Token)),
                       .words = words,
                       .spelling = spelling};
    scanner_run_flex(&scanner, classes, source->length + 2);
    scanner.match = span_at(source->length);
    scanner_token(&scanner, TOKEN_EOF);
    return token_list_adopt(arena, scanner.tokens);
}
