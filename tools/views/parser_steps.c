/* A compilation keeps no record of its parsing, which would slow every other command. So the same
 * tokens go through the same parser once more, this time with the recorder on.
 */
#include "tools/views/parser_steps.h"

#include "syntax/parser.h"
#include "tools/views/messages.def"

enum { POSITION_WIDTH = 7, ACTION_WIDTH = 8 };

/* A file that could not be decoded has no tokens, not even its end. */
static bool was_scanned(const Compilation *compilation) {
    return compilation->syntax.tokens.count > 0;
}

Derivation parser_steps(const Compilation *compilation) {
    if (!was_scanned(compilation))
        return (Derivation){0};
    Arena *arena = compilation->arena;
    Syntax syntax = compilation->syntax;
    return derivation_record(arena, parser_stream(arena, syntax.tokens, syntax.version));
}

/* Takes `step` on a stack of symbols. Returns "ID" for a shift, and "var → ID" for a reduction. */
static char *replay(GPtrArray *stack, DerivationStep step) {
    GString *text = g_string_new(step.symbol);
    if (!step.token)
        g_string_append(text, step.popped > 0 ? " →" : " → ε");
    uint32_t base = stack->len - step.popped;
    for (uint32_t i = base; i < stack->len; i++)
        g_string_append_printf(text, " %s", (const char *)stack->pdata[i]);
    g_ptr_array_set_size(stack, (int)base);
    g_ptr_array_add(stack, (char *)step.symbol);
    return g_string_free(text, FALSE);
}

static void print_action(GString *out, const Compilation *compilation, Span span, Message action,
                         const char *subject) {
    Position position = source_position(compilation->source, span.start);
    g_autofree char *place = g_strdup_printf("%u:%u", position.line, position.column);
    g_string_append_printf(out, "%-*s %-*s %s", POSITION_WIDTH, place, ACTION_WIDTH,
                           message_text(compilation->options.language, action), subject);
}

static void print_ending(GString *out, const Compilation *compilation, Derivation derivation) {
    const Token *stuck = derivation.stuck;
    if (stuck)
        print_action(out, compilation, stuck->span, MSG_STEP_ERROR, token_name(stuck->kind));
    else
        print_action(out, compilation, span_at(compilation->source->length), MSG_STEP_ACCEPT,
                     token_name(TOKEN_EOF));
    g_string_append_c(out, '\n');
}

void parser_steps_print(GString *out, const Compilation *compilation) {
    Derivation derivation = parser_steps(compilation);
    g_autoptr(GPtrArray) stack = g_ptr_array_new();
    for (uint32_t i = 0; i < derivation.steps.count; i++) {
        DerivationStep step = derivation.steps.items[i];
        g_autofree char *text = replay(stack, step);
        print_action(out, compilation, step.span, step.token ? MSG_STEP_SHIFT : MSG_STEP_REDUCE,
                     text);
        if (step.token && !token_spelling(step.token->kind) && step.token->text)
            g_string_append_printf(out, " %s", step.token->text);
        g_string_append_c(out, '\n');
    }
    if (was_scanned(compilation))
        print_ending(out, compilation, derivation);
}

static json_t *step_to_json(const Source *source, DerivationStep step, const char *rule) {
    json_t *span = span_to_json(source, step.span);
    if (step.token)
        return json_pack("{s:s, s:s, s:o}", "action", "shift", "symbol", step.symbol, "span", span);
    return json_pack("{s:s, s:s, s:i, s:s, s:o}", "action", "reduce", "symbol", step.symbol,
                     "popped", (int)step.popped, "rule", rule, "span", span);
}

static json_t *error_to_json(const Source *source, Derivation derivation) {
    json_t *expected = json_array();
    for (TokenKind kind = TOKEN_EOF; kind <= TOKEN_NL; kind++)
        if (derivation.expected & TOKEN_BIT(kind))
            json_array_append_new(expected, json_string(token_name(kind)));
    return json_pack("{s:s, s:o, s:o}", "symbol", token_name(derivation.stuck->kind), "expected",
                     expected, "span", span_to_json(source, derivation.stuck->span));
}

/* NULL if it is too long, which it can be though an early error left few steps. */
static json_t *input_to_json(const Source *source, TokenList input) {
    if (input.count > JSON_MOST_ITEMS)
        return NULL;
    json_t *list = json_array();
    for (uint32_t i = 0; i < input.count; i++) {
        Span span = input.items[i].span;
        json_array_append_new(
            list, json_pack("{s:s, s:s%, s:o}", "symbol", token_name(input.items[i].kind), "lexeme",
                            source->text + span.start, (size_t)(span.end - span.start), "span",
                            span_to_json(source, span)));
    }
    return list;
}

json_t *parser_steps_to_json(const Compilation *compilation) {
    Derivation derivation = parser_steps(compilation);
    g_autoptr(GPtrArray) stack = g_ptr_array_new();
    json_t *steps = json_array();
    for (uint32_t i = 0; i < derivation.steps.count; i++) {
        DerivationStep step = derivation.steps.items[i];
        g_autofree char *rule = replay(stack, step);
        json_array_append_new(steps, step_to_json(compilation->source, step, rule));
    }
    json_t *error = derivation.stuck ? error_to_json(compilation->source, derivation) : NULL;
    return json_pack("{s:o, s:b, s:o*, s:o*}", "steps", steps, "accepted",
                     was_scanned(compilation) && !error, "error", error, "input",
                     input_to_json(compilation->source, derivation.input));
}
