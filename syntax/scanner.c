/* What the patterns of lang.l cannot do alone: Unicode, keeping the tokens, telling keywords from
 * names, and accepting a keyword that lacks its accent.
 */
#include "syntax/scanner.h"

#include <string.h>

#include "syntax/messages.def"

/* Characters beyond ASCII */

/* The bytes that stand for characters beyond ASCII, as lang.l knows them. */
enum {
    CLASS_LETTER = 0x80,
    CLASS_MARK = 0x81,
    CLASS_ODD_SPACE = 0x82,
    CLASS_QUOTE = 0x83,
    CLASS_OTHER = 0x84,
    CLASS_CONTINUED = 0x85, /* the later bytes of one of the last three */
};

/* A space that a keyboard does not type, but a slide or a web page may hold. */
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

/* The copy that flex reads. The two bytes of `é` in `até` become two of CLASS_LETTER. */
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

/* The actions of lang.l */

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

/* Whether `character` may merge with the one before it: an accent, or part of a Korean syllable. */
static bool may_join(gunichar character) {
    return g_unichar_ismark(character) || (character >= 0x1160 && character <= 0x11FF);
}

/* Some systems save `ã` as two characters, `a` and a tilde. Unicode's normal form NFC makes them
 * one, so that both spellings are the same name. GLib takes quadratic time over that, so a long
 * word goes in parts. A part grows past its usual size rather than end just before an accent.
 */
static char *compose(const char *word) {
    enum { USUAL_PART = 64, LONGEST_PART = 192 }; /* bytes */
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

TokenList scanner_scan_exactly(Arena *arena, const Source *source, Version version, bool pedantic) {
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

/* Misspelled keywords
 *
 * `entao`, `Se` and `FIM` are read as keywords, with a warning. But they are also valid names, so
 * after `inteiro: ate` the word `ate` must stay a name. There is no tree yet, so the declarations
 * are found by the look of their tokens.
 */

/* The first token after `token` that is no comment. */
static const Token *after(const Token *token) {
    while (token->kind != TOKEN_EOF && (++token)->kind == TOKEN_COMMENT)
        continue;
    return token;
}

/* The kind that `token` would have if case and accents did not count. */
static TokenKind loose_kind(const Token *token) {
    return token->kind == TOKEN_ID ? token_keyword_like(token->text) : token->kind;
}

/* Skips the `[2][3]` after a declared name. No size holds a `:`, so one ends an unclosed `[`. */
static const Token *after_sizes(const Token *token) {
    for (int open = 0; open > 0 || token->kind == TOKEN_ABRE_COLCHETE; token = after(token)) {
        if (token->kind == TOKEN_EOF || token->kind == TOKEN_DOIS_PONTOS)
            break;
        open += (token->kind == TOKEN_ABRE_COLCHETE) - (token->kind == TOKEN_FECHA_COLCHETE);
    }
    return token;
}

/* `separator` is the colon of `inteiro: a, v[3]`, or of a parameter. */
static void add_variables(GHashTable *declared, const Token *separator) {
    do {
        const Token *name = after(separator);
        if (name->kind != TOKEN_ID || after(name)->kind == TOKEN_DOIS_PONTOS)
            return;
        g_hash_table_add(declared, (char *)name->text);
        separator = after_sizes(after(name));
    } while (separator->kind == TOKEN_VIRGULA);
}

/* Whether `name` is that of a function's header. `Leia(inteiro: n)` is: no keyword has parameters.
 * But `Leia()` may be a `leia` that lacks its variable, so it counts only where a header stands:
 * after a type or a `fim`, or at the start of the file or of a line.
 */
static bool names_a_function(const Source *source, TokenKind previous, const Token *name) {
    if (name->kind != TOKEN_ID || after(name)->kind != TOKEN_ABRE_PARENTESE)
        return false;
    const Token *first = after(after(name));
    if (first->kind != TOKEN_FECHA_PARENTESE)
        return token_is_type(loose_kind(first)) && after(first)->kind == TOKEN_DOIS_PONTOS;
    TokenKind keyword = loose_kind(name);
    bool takes_parentheses = keyword >= TOKEN_LEIA && keyword <= TOKEN_RETORNA;
    return !takes_parentheses || token_is_type(previous) || previous == TOKEN_FIM ||
           previous == TOKEN_EOF || name->span.start == source_line(source, name->line).start;
}

GHashTable *scanner_declared_names(const Source *source, TokenList tokens) {
    GHashTable *declared = g_hash_table_new(NULL, NULL);
    TokenKind previous = TOKEN_EOF;
    for (const Token *token = tokens.items; token->kind != TOKEN_EOF; token = after(token)) {
        if (token->kind == TOKEN_DOIS_PONTOS && token_is_type(previous))
            add_variables(declared, token);
        if (names_a_function(source, previous, token))
            g_hash_table_add(declared, (char *)token->text);
        if (token->kind != TOKEN_COMMENT)
            previous = loose_kind(token);
    }
    return declared;
}

TokenList scanner_scan(Arena *arena, const Source *source, Version version, bool pedantic) {
    TokenList tokens = scanner_scan_exactly(arena, source, version, pedantic);
    if (pedantic)
        return tokens;
    g_autoptr(GHashTable) declared = NULL;
    for (Token *token = tokens.items; token->kind != TOKEN_EOF; token++) {
        TokenKind keyword = loose_kind(token);
        if (keyword == token->kind)
            continue;
        if (!declared)
            declared = scanner_declared_names(source, tokens);
        if (!g_hash_table_contains(declared, token->text))
            token->kind = keyword; /* its text stays as it was written */
    }
    return tokens;
}

void scanner_report_misspelled_keywords(Diagnostics *diagnostics, TokenList tokens) {
    for (const Token *token = tokens.items; token->kind != TOKEN_EOF; token++) {
        const char *keyword = token_spelling(token->kind);
        if (!token_is_keyword(token->kind) || strcmp(token->text, keyword) == 0)
            continue;
        Phrase phrase = PHRASE(MSG_KEYWORD_SPELLING, token->text, keyword);
        diagnostic_fix(diagnostics_report(diagnostics, token->span, phrase), token->span, keyword);
    }
}

void scanner_report_letters(Diagnostics *diagnostics, TokenList tokens) {
    for (const Token *token = tokens.items; token->kind != TOKEN_EOF; token++) {
        if (token->kind != TOKEN_ID)
            continue;
        const char *at = token->text;
        while (*at && scanner_course_accepts(g_utf8_get_char(at)))
            at = g_utf8_next_char(at);
        if (!*at)
            continue;
        const char *letter = arena_strndup(diagnostics->arena, at, g_utf8_next_char(at) - at);
        diagnostics_report(diagnostics, token->span,
                           PHRASE(MSG_PEDANTIC_LETTER, letter, token->text));
    }
}
