/* Bison has a hook at each reduction, and none at a shift. But tokens are shifted in order, so the
 * shifts since the last reduction are those of the tokens read since then.
 */
#include "tools/inspect/derivation.h"

static void record_shifts(Parser *parser, Arena *arena, uint32_t up_to) {
    Derivation *derivation = parser->derivation;
    while (derivation->shifted < up_to) {
        const Token *token = &parser->stream.items[derivation->shifted++];
        DerivationStep shift = {token, token_name(token->kind), 0, token->span};
        LIST_APPEND(arena, derivation->steps, shift);
    }
}

void derivation_reduce(Parser *parser, Arena *arena, bool looking_ahead, DerivationStep reduction) {
    record_shifts(parser, arena, parser->taken - looking_ahead);
    LIST_APPEND(arena, parser->derivation->steps, reduction);
}

Derivation derivation_record(Arena *arena, TokenList stream) {
    Derivation derivation = {0};
    Parser parser = {.stream = stream, .derivation = &derivation};
    bool accepted = yyparse(&parser, arena) == 0;
    uint32_t last = parser.taken - 1; /* the end of the file, or the wrong token */
    record_shifts(&parser, arena, last);
    derivation.stuck = accepted ? NULL : &stream.items[last];
    derivation.expected = parser.expected;
    return derivation;
}
