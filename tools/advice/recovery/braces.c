/* Blocks written in braces, as in C. To TPP 1.0 a `{ … }` is a comment, so in
 *
 *     se x > 0 então { escreva(x) }
 *
 * the parser never sees the `escreva`. To read it as a block, the `{` is replaced by a space in a
 * copy of the text, the copy is scanned again, and the `}` that is left over becomes a `fim`.
 */
#include <string.h>

#include "syntax/scanner.h"
#include "syntax/version.h"
#include "tools/advice/recovery/messages.def"
#include "tools/advice/recovery/recovery.h"

/* A comment hides the braces inside it, so each level of nesting takes one more scan. */
enum { DEEPEST_BRACES = 8 };

/* In a file that does not parse */

static bool looks_like_code(const GRegex *code, const char *text, Span span) {
    return g_regex_match_full(code, text + span.start, span.end - span.start, 0, 0, NULL, NULL);
}

/* Whether `brace` stands where C would open a block: not after an assignment or a command. */
static bool follows_a_head(const char *text, TokenList tokens, const Token *brace) {
    const char *rest = text + brace->span.start + 1;
    bool ends_line = strchr("\r\n", rest[strspn(rest, " \t")]);
    if (brace == tokens.items || (brace[-1].line != brace->line && !ends_line))
        return false;
    int brackets = 0;
    const Token *token = brace - 1;
    for (; token >= tokens.items && token->line == brace[-1].line; token--) {
        if (token->kind == TOKEN_COMMENT ||
            (token->kind >= TOKEN_SE && token->kind <= TOKEN_REPITA))
            break;
        brackets += token_closes_bracket(token->kind) - token_opens_bracket(token->kind);
        if ((token->kind == TOKEN_ATRIBUICAO && brackets == 0) ||
            (token->kind >= TOKEN_LEIA && token->kind <= TOKEN_RETORNA))
            return false;
    }
    return brace[-1].kind != TOKEN_COMMENT && brace[-1].kind != TOKEN_FIM;
}

/* Blanks each `{` that follows the head of a block and holds code. Tells if there was any. */
static bool blank_block_braces(const GRegex *code, char *text, TokenList tokens) {
    bool found = false;
    for (const Token *token = tokens.items; token->kind != TOKEN_EOF; token++) {
        if ((token->kind == TOKEN_COMMENT || token->kind == TOKEN_OPEN_COMMENT) &&
            follows_a_head(text, tokens, token) && looks_like_code(code, text, token->span)) {
            text[token->span.start] = ' ';
            found = true;
        }
    }
    return found;
}

/* A `}` stands for `fim`, unless its block goes on, as in `} senão`, or has another end, as in `}
 * até x` and `} while (x)`. A `fim` that follows is that end, unless it is indented less.
 */
static bool stands_for_fim(const Recovery *recovery, const Token *brace) {
    const Token *next = brace + 1;
    if (next->kind == TOKEN_FIM)
        return next->line != brace->line &&
               line_indent(recovery, next->line) < line_indent(recovery, brace->line);
    bool ends_do = next->line == brace->line && next->kind == TOKEN_ID;
    return next->kind != TOKEN_SENAO && next->kind != TOKEN_ATE && !ends_do &&
           g_strcmp0(next->text, "else") != 0;
}

/* Records one mistake for each pair of braces. `blanked` is the text without the `{` of its blocks,
 * so those are where the two texts differ.
 */
static void pair_braces(Recovery *recovery, const char *blanked, TokenList tokens) {
    const char *text = recovery->source->text;
    g_autoptr(GPtrArray) open = g_ptr_array_new();
    uint32_t offset = 0;
    for (Token *token = tokens.items; token->kind != TOKEN_EOF; token++) {
        for (; offset < token->span.start; offset++) {
            if (text[offset] == blanked[offset])
                continue;
            Span brace = {offset, offset + 1};
            Mistake *mistake = mistake_add(recovery, brace, PHRASE(MSG_SYN_BLOCK_IN_BRACES));
            mistake_fix(recovery, mistake, span_to_delete(recovery, brace), "");
            g_ptr_array_add(open, mistake);
        }
        if (token->kind != TOKEN_INVALID || text[token->span.start] != '}' || open->len == 0)
            continue;
        bool is_fim = stands_for_fim(recovery, token);
        mistake_fix(recovery, g_ptr_array_steal_index(open, open->len - 1),
                    is_fim ? token->span : span_to_delete(recovery, token->span),
                    is_fim ? "fim" : "");
        token->kind = is_fim ? TOKEN_FIM : TOKEN_COMMENT;
        token->text = "fim";
    }
}

bool braces_read_as_blocks(Recovery *recovery, TokenList *tokens, bool pedantic) {
    /* Signs of code: a `:=`, a `;` that ends a line, a command, or another `{` inside. */
    g_autoptr(GRegex) code =
        g_regex_new(":=|;[ \t]*[\r\n}]|(escreva|leia|retorn[ae]) ?[(0]|.[{]", G_REGEX_RAW, 0, NULL);
    Source blanked = *recovery->source;
    char *text = arena_strndup(recovery->arena, blanked.text, blanked.length);
    blanked.text = text;
    int scans = 0;
    for (; scans < DEEPEST_BRACES && blank_block_braces(code, text, *tokens); scans++)
        *tokens = scanner_scan(recovery->arena, &blanked, VERSION_1_0, pedantic);
    if (scans == 0)
        return false;
    pair_braces(recovery, text, *tokens);
    recovery->plain_comments = false;
    for (uint32_t i = 0; i < tokens->count; i++)
        recovery->plain_comments |=
            tokens->items[i].kind == TOKEN_COMMENT && text[tokens->items[i].span.start] == '{';
    return true;
}

/* In a file that parses */

/* Whether the text inside `comment` parses as the body of a function, and does something. Prose
 * such as `{ nada aqui }` also parses, but as statements with no effect.
 */
static bool reads_as_statements(const Source *source, Span comment) {
    Arena *scratch = arena_new();
    char *text = arena_printf(scratch, "f()\n%.*s\nfim", (int)(comment.end - comment.start - 2),
                              source->text + comment.start + 1);
    const Source *wrapped =
        source_new(scratch, "", g_strdelimit(text, ";", ' '), strlen(text), NULL);
    TokenList tokens = scanner_scan(scratch, wrapped, VERSION_1_0, false);
    TokenList stream = parser_stream(scratch, tokens, VERSION_1_0);
    const Program *program = parser_run(scratch, stream).program;
    bool reads = program && program->items.count == 1 &&
                 program->items.items[0]->as.function->body.count > 0 &&
                 !version_idle_statement(program);
    arena_free(scratch);
    return reads;
}

/* The set of offsets at which the headers of functions end. */
static GHashTable *header_ends(const Program *program) {
    GHashTable *ends = g_hash_table_new(NULL, NULL);
    for (uint32_t i = 0; i < program->items.count; i++)
        if (program->items.items[i]->kind == STMT_FUNCTION)
            g_hash_table_add(ends,
                             GUINT_TO_POINTER(program->items.items[i]->as.function->header.end));
    return ends;
}

void braces_warn_of_hidden_blocks(const Syntax *syntax, Diagnostics *diagnostics) {
    g_autoptr(GHashTable) headers = header_ends(syntax->program);
    for (const Token *token = syntax->tokens.items + 1; token < last_of(syntax->tokens); token++) {
        TokenKind before = token[-1].kind, after = token[1].kind;
        if (token->kind != TOKEN_COMMENT ||
            (after != TOKEN_FIM && after != TOKEN_SENAO && after != TOKEN_ATE))
            continue;
        bool opens = before == TOKEN_ENTAO || before == TOKEN_SENAO || before == TOKEN_REPITA ||
                     g_hash_table_contains(headers, GUINT_TO_POINTER(token[-1].span.end));
        if (!opens || !reads_as_statements(syntax->source, token->span))
            continue;
        Span open = {token->span.start, token->span.start + 1},
             close = {token->span.end - 1, token->span.end};
        Diagnostic *warning =
            diagnostics_report(diagnostics, open, PHRASE(MSG_SYN_BRACES_HIDE_BLOCK));
        diagnostic_suggest(warning, open, "");
        diagnostic_suggest(warning, close, "");
    }
}
