/* Runs the passes that recovery.h describes. */
#include "syntax/scanner.h"
#include "tools/advice/recovery/messages.def"
#include "tools/advice/recovery/recovery.h"

/* Finds the writer's own names, which must not be taken for foreign or misspelled words. A name
 * that is assigned to or follows a type counts too: `inteiro real` declares `real`, if wrongly.
 */
static void collect_names(Recovery *recovery, TokenList tokens) {
    g_autoptr(GHashTable) declared = scanner_declared_names(recovery->source, tokens);
    for (const Token *token = tokens.items; token->kind != TOKEN_EOF; token++) {
        if (token->kind != TOKEN_ID)
            continue;
        g_hash_table_add(recovery->words, (char *)token->text);
        bool follows_type =
            token > tokens.items && token_is_type(token[-1].kind) && token[-1].line == token->line;
        if (follows_type || token[1].kind == TOKEN_ATRIBUICAO ||
            g_hash_table_contains(declared, token->text))
            g_hash_table_add(recovery->declared, (char *)token->text);
    }
}

static TokenList run_passes(Recovery *recovery, TokenList tokens) {
    g_autoptr(GHashTable) declared = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) words = g_hash_table_new(g_str_hash, g_str_equal);
    recovery->declared = declared;
    recovery->words = words;
    collect_names(recovery, tokens);
    TokenList stream =
        nesting_correct(recovery, clauses_cut(recovery, words_correct(recovery, tokens)));
    recovery->declared = recovery->words = NULL;
    return stream;
}

/* For a file that does not parse although no pass found a mistake, such as an empty one. The error
 * goes at the token where the parser stopped, or at the last written one before it.
 */
static void report_where_parser_stopped(Recovery *recovery, const Parser *parser) {
    const Token *wrong = parser_wrong_token(parser);
    if (parser->stream.count == 1) {
        mistake_note(recovery, mistake_add(recovery, span_at(0), PHRASE(MSG_SYN_EMPTY_FILE)),
                     PHRASE(MSG_SYN_SMALLEST_PROGRAM));
    } else {
        while (wrong->kind == TOKEN_NL || wrong->kind == TOKEN_EOF)
            wrong--;
        mistake_add(recovery, wrong->span,
                    PHRASE(MSG_SYN_DOES_NOT_FIT, tokens_text(recovery, wrong, wrong)));
    }
}

static Program *correct_file(const Syntax *syntax, Diagnostics *diagnostics) {
    const Recovery fresh = {.arena = diagnostics->arena,
                            .source = syntax->source,
                            .language = diagnostics->language,
                            .version = syntax->version,
                            .plain_comments = syntax->version == VERSION_1_0};
    Recovery recovery = fresh;
    TokenList stream = run_passes(&recovery, syntax->tokens);

    /* Blocks that lack their ends may be written in braces, which 1.0 reads as comments. Try that
     * reading too, and keep it if it leaves fewer blocks unmatched.
     */
    Recovery braced = fresh;
    TokenList tokens = syntax->tokens;
    if (recovery.unmatched > 0 && syntax->version == VERSION_1_0 &&
        braces_read_as_blocks(&braced, &tokens, syntax->dialect.pedantic)) {
        TokenList braced_stream = run_passes(&braced, tokens);
        if (braced.unmatched < recovery.unmatched) {
            recovery = braced;
            stream = braced_stream;
        }
    }

    if (recovery.mistakes.count == 0 && diagnostics->error_count == 0)
        report_where_parser_stopped(&recovery, &syntax->parser);
    mistakes_report(&recovery, diagnostics);
    return parser_run(recovery.arena, stream).program;
}

static void take_back_plain_error(Syntax *syntax, Diagnostics *diagnostics) {
    if (!syntax->plain_error)
        return;
    diagnostics->list.count--; /* it is the last */
    diagnostics->error_count--;
    syntax->plain_error = NULL;
}

void recover(Syntax *syntax, Diagnostics *diagnostics) {
    if (syntax->source->flaw != SOURCE_SOUND || syntax->parser.too_deep)
        return;
    if (!syntax->program) {
        take_back_plain_error(syntax, diagnostics);
        syntax->program = correct_file(syntax, diagnostics);
    } else if (syntax->version == VERSION_1_0) {
        braces_warn_of_hidden_blocks(syntax, diagnostics);
    }
}
