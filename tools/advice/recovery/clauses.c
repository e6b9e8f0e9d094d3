/* The second pass: cutting the file into pieces, each one statement or the head or end of a block.
 *
 * It cannot trust brackets to match, as statement_ends.c does. So it also goes by what looks like
 * the start of a statement: an unclosed `(` then spoils one line, and not the rest of the file.
 */
#include "tools/advice/recovery/messages.def"
#include "tools/advice/recovery/recovery.h"

/* How far to look for the `:=` that shows an assignment. */
enum { LOOKAHEAD = 64 };

typedef struct {
    Recovery *recovery;
    PieceList pieces;
    int depth;                /* of open blocks, by a plain count */
    uint32_t function_indent; /* of the last header */
} Cutter;

static bool is_command(TokenKind kind) {
    return kind == TOKEN_LEIA || kind == TOKEN_ESCREVA || kind == TOKEN_RETORNA;
}

static bool is_block_word(TokenKind kind) {
    return kind == TOKEN_SE || kind == TOKEN_SENAO || kind == TOKEN_FIM || kind == TOKEN_REPITA ||
           kind == TOKEN_ATE;
}

/* Whether names, commas and indices lead from `token` to a `:=` on its line, within `reach`. */
static bool assigns_within(const Token *token, uint32_t reach) {
    int brackets = 0;
    for (const Token *at = token; at < token + reach; at++) {
        if (at->kind == TOKEN_EOF || at->line != token->line)
            return false;
        if (brackets == 0 && at->kind == TOKEN_ATRIBUICAO)
            return at > token;
        if (brackets == 0 && at->kind != TOKEN_VIRGULA && !token_opens_bracket(at->kind) &&
            (at->kind != TOKEN_ID || (at > token && at[-1].kind != TOKEN_VIRGULA)))
            return false;
        brackets += token_opens_bracket(at->kind) - token_closes_bracket(at->kind);
    }
    return false;
}

/* For a token of the file, whose TOKEN_EOF stops the search. A mended piece has none. */
static bool starts_assignment(const Token *token) {
    return assigns_within(token, LOOKAHEAD);
}

static bool ends_in_increment(const Token *first, const Token *last) {
    return last > first && last->kind == last[-1].kind &&
           (last->kind == TOKEN_MAIS || last->kind == TOKEN_MENOS);
}

/* A line that starts with a type is one if it ends in `,` or `)`, or just before a `)`. */
static bool is_line_of_parameters(const Token *token) {
    while (token[1].line == token->line && token[1].kind != TOKEN_EOF &&
           token->kind != TOKEN_ATRIBUICAO)
        token++;
    return token->kind == TOKEN_VIRGULA || token->kind == TOKEN_FECHA_PARENTESE ||
           token[1].kind == TOKEN_FECHA_PARENTESE;
}

/* `last + 1` begins a line. */
static bool continues_on_next_line(const Cutter *cutter, const Token *first, const Token *last,
                                   int brackets) {
    const Token *next = last + 1;
    if (is_command(next->kind) || ends_in_increment(first, last) || last->kind == TOKEN_INVALID)
        return false;
    if (token_is_type(next->kind))
        return brackets > 0 && !token_ends_value(last->kind) && is_line_of_parameters(next);
    if ((token_is_type(last->kind) && last > first && brackets == 0) ||
        (next->kind == TOKEN_ID && next[1].kind == TOKEN_DOIS_PONTOS && brackets == 0))
        return false;
    if (starts_assignment(next))
        return last->kind == TOKEN_ATRIBUICAO && cutter->recovery->version == VERSION_1_0;
    if (is_command(last->kind))
        return next->kind == TOKEN_ABRE_PARENTESE;
    if (last->kind == TOKEN_DOIS_PONTOS)
        return last > first && token_is_type(last[-1].kind) && first->kind != TOKEN_ID;
    if (!token_ends_value(last->kind))
        return true;
    if (next->kind == TOKEN_MAIS || next->kind == TOKEN_MENOS)
        return brackets > 0 ||
               (cutter->recovery->version == VERSION_1_0 && next[1].kind != next->kind);
    return !token_starts_value(next->kind) && next->kind != TOKEN_INVALID &&
           next->kind != TOKEN_DOIS_PONTOS;
}

/* `last + 1` is on the same line. One word alone is no statement: `int x := 1` is one piece. */
static bool continues_on_this_line(const Token *first, const Token *last, int brackets) {
    const Token *next = last + 1;
    if (last == first || !token_ends_value(last->kind))
        return true;
    if (is_command(next->kind))
        return false;
    bool result_types = first->kind == TOKEN_ABRE_PARENTESE && token_is_type(first[1].kind) &&
                        token_is_type(last[-1].kind);
    if (brackets > 0 || result_types)
        return true;
    if (next->kind != TOKEN_ID)
        return !token_is_type(next->kind) || next[1].kind != TOKEN_DOIS_PONTOS;
    bool glued = next->span.start == last->span.end && token_is_number(last->kind);
    return glued || (!starts_assignment(next) && next[1].kind != TOKEN_ABRE_PARENTESE);
}

static const Token *last_of_piece(const Cutter *cutter, const Token *first) {
    if (first->kind == TOKEN_SENAO || first->kind == TOKEN_FIM || first->kind == TOKEN_REPITA)
        return first;
    int brackets = 0;
    for (const Token *last = first;; last++) {
        brackets += token_opens_bracket(last->kind) - token_closes_bracket(last->kind);
        if (last->kind == TOKEN_ENTAO || last[1].kind == TOKEN_EOF || is_block_word(last[1].kind))
            return last;
        if (last[1].line > last->line ? !continues_on_next_line(cutter, first, last, brackets)
                                      : !continues_on_this_line(first, last, brackets))
            return last;
    }
}

static bool holds(TokenList tokens, TokenKind kind) {
    for (uint32_t i = 0; i < tokens.count; i++)
        if (tokens.items[i].kind == kind)
            return true;
    return false;
}

/* Whether the piece begins as only a header does: `inteiro f(`, `(inteiro,` or `f(inteiro:`. */
static bool begins_as_header(TokenList tokens) {
    const Token *first = tokens.items;
    if (tokens.count < 3)
        return false;
    if (first->kind == TOKEN_ABRE_PARENTESE)
        return token_is_type(first[1].kind) && first[2].kind != TOKEN_DOIS_PONTOS;
    if (token_is_type(first->kind))
        return first[1].kind == TOKEN_ID && first[2].kind == TOKEN_ABRE_PARENTESE;
    return first->kind == TOKEN_ID && first[1].kind == TOKEN_ABRE_PARENTESE &&
           token_is_type(first[2].kind);
}

/* `f()` may be a header or a call, and `inteiro x` a header or a declaration: the layout tells. */
static bool is_header(const Cutter *cutter, const Piece *piece) {
    TokenList tokens = piece->tokens;
    const Token *next = last_of(tokens) + 1;
    if (next->kind == TOKEN_EOF)
        return begins_as_header(tokens);
    bool at_margin = piece->indent <= cutter->function_indent,
         outside = at_margin && cutter->depth <= 0;
    bool has_body = line_indent(cutter->recovery, next->line) > piece->indent;
    if (begins_as_header(tokens))
        return at_margin || has_body || tokens.items[0].kind != TOKEN_ID;
    bool is_bare = tokens.count == 3 && tokens.items[1].kind == TOKEN_ABRE_PARENTESE &&
                   tokens.items[0].kind == TOKEN_ID;
    if (outside)
        return is_bare || (has_body && !trial_parses_outside_functions(tokens) &&
                           (holds(tokens, TOKEN_FECHA_PARENTESE) || tokens.count <= 2));
    return at_margin && has_body && is_bare;
}

static PieceKind kind_of(const Cutter *cutter, const Piece *piece) {
    switch (piece->tokens.items[0].kind) {
    case TOKEN_SE: return PIECE_SE;
    case TOKEN_SENAO: return PIECE_SENAO;
    case TOKEN_FIM: return PIECE_FIM;
    case TOKEN_REPITA: return PIECE_REPITA;
    case TOKEN_ATE: return PIECE_ATE;
    case TOKEN_ENTAO: return PIECE_STATEMENT;
    default: break;
    }
    if (is_command(piece->tokens.items[0].kind))
        return PIECE_STATEMENT;
    if (last_of(piece->tokens)->kind == TOKEN_ENTAO)
        return PIECE_SE;
    return is_header(cutter, piece) ? PIECE_HEADER : PIECE_STATEMENT;
}

/* What 1.1 wants on a line of its own. */
static void check_line_end(Recovery *recovery, const Piece *before, const Piece *piece) {
    bool needs_end = before->kind == PIECE_STATEMENT || before->kind == PIECE_HEADER ||
                     before->kind == PIECE_ATE || before->kind == PIECE_FIM;
    bool closes =
        piece->kind == PIECE_FIM || piece->kind == PIECE_SENAO || piece->kind == PIECE_ATE;
    if (piece->starts_line || !needs_end || (closes && before->kind != PIECE_HEADER) ||
        !before->parses || !piece->parses || recovery->version != VERSION_1_1)
        return;
    const Token *first = piece->tokens.items;
    const char *text = tokens_text(recovery, first, last_of(piece->tokens));
    Mistake *mistake = mistake_add(recovery, first->span, PHRASE(MSG_SYN_ONE_PER_LINE, text));
    uint32_t gap = first->span.start;
    while (recovery->source->text[gap - 1] == ' ')
        gap--;
    mistake_fix(recovery, mistake, (Span){gap, first->span.start},
                new_line_like(recovery, first->line, ""));
    /* In `y := 2 f(x)`, what is missing may be an operator. */
    mistake->sure = first->kind != TOKEN_ID || assigns_within(first, piece->tokens.count);
}

/* `fim principal`, `repita 10 vezes`, `senão:`: words after a keyword that takes none. */
static bool trails_a_keyword(const Piece *before, const Piece *piece) {
    const Token *first = piece->tokens.items;
    if (!piece->starts_line && before->kind == PIECE_SE && before->parses)
        return first->kind == TOKEN_DOIS_PONTOS;
    if (piece->starts_line || piece->kind != PIECE_STATEMENT ||
        (before->kind != PIECE_FIM && before->kind != PIECE_REPITA && before->kind != PIECE_SENAO))
        return false;
    return (piece->tokens.count == 1 && first->kind != TOKEN_INVALID) ||
           token_is_number(first->kind) || first->kind == TOKEN_DOIS_PONTOS;
}

static void report_trailing(Recovery *recovery, const Piece *before, const Piece *piece) {
    const Token *first = piece->tokens.items, *last = last_of(piece->tokens);
    Span span = span_join(first->span, last->span);
    Message message = before->kind == PIECE_REPITA ? MSG_SYN_AFTER_REPITA : MSG_SYN_AFTER_KEYWORD;
    Mistake *mistake = mistake_add(
        recovery, span,
        PHRASE(message, tokens_text(recovery, first, last), last_of(before->tokens)->text));
    if (first == last && !token_is_number(first->kind))
        mistake_fix(recovery, mistake, span_to_delete(recovery, span), "");
    mistake->sure = first->kind == TOKEN_DOIS_PONTOS;
}

static void add_piece(Cutter *cutter, Piece piece) {
    Recovery *recovery = cutter->recovery;
    const Piece *before =
        cutter->pieces.count ? &cutter->pieces.items[cutter->pieces.count - 1] : NULL;
    uint32_t line = piece.tokens.items[0].line;
    piece.starts_line = !before || last_of(before->tokens)->line < line;
    piece.indent = piece.starts_line ? line_indent(recovery, line) : before->indent;
    piece.kind = kind_of(cutter, &piece);
    if (before && trails_a_keyword(before, &piece)) {
        report_trailing(recovery, before, &piece);
        return;
    }
    repair_piece(recovery, &piece);
    if (piece.tokens.count == 0)
        return;
    if (before)
        check_line_end(recovery, before, &piece);
    if (piece.kind == PIECE_HEADER &&
        (cutter->depth <= 0 || piece.indent <= cutter->function_indent)) {
        cutter->depth = 0;
        cutter->function_indent = piece.indent;
    }
    cutter->depth +=
        piece.kind == PIECE_HEADER || piece.kind == PIECE_SE || piece.kind == PIECE_REPITA;
    cutter->depth -= piece.kind == PIECE_FIM || piece.kind == PIECE_ATE;
    LIST_APPEND(recovery->arena, cutter->pieces, piece);
}

PieceList pieces_cut(Recovery *recovery, TokenList tokens) {
    Cutter cutter = {.recovery = recovery, .function_indent = UINT32_MAX};
    for (Token *first = tokens.items; first->kind != TOKEN_EOF;) {
        uint32_t count = last_of_piece(&cutter, first) - first + 1;
        add_piece(&cutter, (Piece){.tokens = {first, count}});
        first += count;
    }
    return cutter.pieces;
}
