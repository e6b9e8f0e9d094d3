#include "syntax/statement_ends.h"

/* What the outermost open parenthesis is for. */
typedef enum { PARENS_OTHER, PARENS_PARAMETERS, PARENS_RESULT_TYPES } Parens;

typedef struct {
    Version version;
    TokenList out;
    int brackets; /* open `(`, `[` and `{` */
    int blocks;   /* open functions and `se`, which a `fim` closes */
    Parens parens;
} Ends;

/* The token that was written `distance` places back, or an NL before the start. */
static TokenKind kind_before(const Ends *ends, uint32_t distance) {
    return distance <= ends->out.count ? ends->out.items[ends->out.count - distance].kind
                                       : TOKEN_NL;
}

bool statement_starts_at(const Token *last, const Token *next) {
    switch (next->kind) {
    case TOKEN_ID:
    case TOKEN_SE:
    case TOKEN_REPITA:
    case TOKEN_LEIA:
    case TOKEN_ESCREVA:
    case TOKEN_RETORNA:
    case TOKEN_NAO: return true;
    case TOKEN_ABRE_PARENTESE: return last->kind != TOKEN_ID || last->line != next->line;
    default: return token_is_number(next->kind) || token_is_type(next->kind);
    }
}

static bool end_is_due(const Ends *ends, const Token *next) {
    if (ends->brackets > 0 || !token_can_end_statement(kind_before(ends, 1)))
        return false;
    const Token *last = &ends->out.items[ends->out.count - 1];
    if (next->kind == TOKEN_EOF)
        return true;
    if (ends->version == VERSION_1_1)
        return next->line > last->line;
    if (last->kind == TOKEN_FECHA_PARENTESE && ends->parens != PARENS_OTHER)
        return ends->parens == PARENS_PARAMETERS;
    return statement_starts_at(last, next);
}

/* Outside functions, only a header begins with a name and `(`, after its result types if any. */
static bool at_parameters(const Ends *ends) {
    TokenKind before_name = kind_before(ends, 2);
    return ends->blocks == 0 && kind_before(ends, 1) == TOKEN_ID &&
           (before_name == TOKEN_NL || token_is_type(before_name) ||
            before_name == TOKEN_FECHA_PARENTESE);
}

static void follow_nesting(Ends *ends, TokenKind kind) {
    if (kind == TOKEN_ABRE_PARENTESE && ends->brackets == 0) {
        ends->parens = at_parameters(ends) ? PARENS_PARAMETERS : PARENS_OTHER;
        ends->blocks += ends->parens == PARENS_PARAMETERS;
    } else if (token_is_type(kind) && ends->brackets == 1 && ends->parens == PARENS_OTHER) {
        ends->parens = PARENS_RESULT_TYPES;
    }
    ends->brackets += token_opens_bracket(kind) - token_closes_bracket(kind);
    ends->blocks += (kind == TOKEN_SE) - (kind == TOKEN_FIM);
}

TokenList statement_ends_insert(Arena *arena, TokenList tokens, Version version) {
    Ends ends = {version, .out.items = arena_alloc(arena, 2 * sizeof(Token) * tokens.count)};
    for (uint32_t i = 0; i < tokens.count; i++) {
        const Token *next = &tokens.items[i];
        if (next->kind == TOKEN_COMMENT)
            continue;
        if (end_is_due(&ends, next)) {
            Token last = ends.out.items[ends.out.count - 1];
            ends.out.items[ends.out.count++] =
                (Token){TOKEN_NL, last.line, span_at(last.span.end), NULL};
        }
        follow_nesting(&ends, next->kind);
        ends.out.items[ends.out.count++] = *next;
    }
    return ends.out;
}
