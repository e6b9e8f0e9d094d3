/* Bison has a hook at each reduction, and none at a shift. But tokens are shifted in order, so the
 * shifts since the last reduction are those of the tokens read since then.
 */
#include "tools/inspect/derivation.h"

typedef struct {
    Arena *arena;
    Derivation derivation;
} Recorder;

static void record_shifts(Recorder *recorder, uint32_t up_to) {
    Derivation *derivation = &recorder->derivation;
    while (derivation->shifted < up_to) {
        const Token *token = &derivation->input.items[derivation->shifted++];
        DerivationStep shift = {token, token_name(token->kind), 0, token->span};
        LIST_APPEND(recorder->arena, derivation->steps, shift);
    }
}

static void record_reduction(void *observer, Reduction reduction) {
    Recorder *recorder = observer;
    record_shifts(recorder, reduction.shifted);
    DerivationStep step = {NULL, reduction.left_side, reduction.length, reduction.span};
    LIST_APPEND(recorder->arena, recorder->derivation.steps, step);
}

Derivation derivation_record(Arena *arena, TokenList stream) {
    Recorder recorder = {.arena = arena, .derivation.input = stream};
    Parser parser = {.stream = stream, .on_reduction = record_reduction, .observer = &recorder};
    bool accepted = yyparse(&parser, arena) == 0;
    record_shifts(&recorder, parser.taken - 1); /* up to the end of the file, or the wrong token */
    recorder.derivation.stuck = accepted ? NULL : parser_wrong_token(&parser);
    recorder.derivation.expected = parser.expected;
    return recorder.derivation;
}
