/* Statements, other than loops. One that finds nothing to work on becomes a simpler one. */
#include "tools/gen/writer.h"

enum { DEEPEST_BLOCK = 5 };

static bool is_target(const Writer *writer, const Variable *variable, const void *context) {
    (void)context;
    return can_assign(writer, variable);
}

/* A scalar other than `other`, if that is not NULL, and of a type that can be mixed with its. */
static bool is_scalar_target(const Writer *writer, const Variable *variable, const void *context) {
    const Variable *other = context;
    return variable->rank == 0 && can_assign(writer, variable) &&
           (!other || (variable->name != other->name &&
                       (variable->base == other->base || uses(writer, FEATURE_CONVERSIONS))));
}

static void write_print(Writer *writer) {
    if (writer->routine->has_effects)
        write_line(writer, "escreva(%s)", write_expression(writer, choose_base(writer)).text);
}

/* Something that may not fit, printed or left unused: either way it must fault. */
static void write_daring(Writer *writer) {
    static const char *const TAILS[] = {"* 3000000", "+ 2147483640", "- 2147483000 - 640",
                                        "* 1.0e7"};
    bool converts = uses(writer, FEATURE_FLOATS) && uses(writer, FEATURE_CONVERSIONS);
    const char *tail = TAILS[choose(writer->choices, G_N_ELEMENTS(TAILS) - !converts)];
    const char *operand = value_at(writer, write_expression(writer, TYPE_INTEGER), LEVEL_PRODUCT);
    const char *name = new_local(writer, TYPE_INTEGER, "t");
    write_line(writer, "%s := %s %s", name, operand, tail);
    if (writer->routine->has_effects && choose_chance(writer->choices, 50))
        write_line(writer, "escreva(%s)", name);
}

static void write_assignment(Writer *writer) {
    const Variable *variable = choose_variable(writer, is_target, NULL);
    if (!variable) {
        write_print(writer);
        return;
    }
    const char *target = write_element(writer, variable, variable->rank);
    if (variable->rank > 0 || variable->base == TYPE_REAL || !choose_chance(writer->choices, 50)) {
        write_line(writer, "%s := %s", target, write_value_for(writer, variable->base));
        return;
    }
    /* For one line, which calls nothing, the variable is past its bound. */
    Value value = write_expression(writer, TYPE_INTEGER);
    write_line(writer, "%s := %s", target, value.text);
    if (value.bound > VARIABLE_BOUND)
        write_line(writer, "%s := %s - %s / 997 * 997", target, target, target);
}

/* a := b := x, and in 1.1 a, b := x, y */
static void write_double_assignment(Writer *writer) {
    const Variable *first = choose_variable(writer, is_scalar_target, NULL);
    const Variable *second = first ? choose_variable(writer, is_scalar_target, first) : NULL;
    if (!second) {
        write_assignment(writer);
        return;
    }
    enum { CHAIN, SWAP, LISTS, TUPLES };
    uint32_t form = choose(writer->choices, uses_1_1(writer) ? 4 : 1);
    const char *a = first->name, *b = second->name;
    const char *y = form == SWAP ? a : write_value_for(writer, second->base);
    const char *x = form >= LISTS ? write_value_for(writer, first->base) : b;
    if (form == CHAIN)
        write_line(writer, "%s := %s := %s", a, b, y);
    else
        write_line(writer, form == TUPLES ? "(%s, %s) := (%s, %s)" : "%s, %s := %s, %s", a, b, x,
                   y);
}

static void write_call_statement(Writer *writer) {
    Routine *callee = choose_callee(writer, NULL);
    const char *call = callee ? write_call(writer, callee) : NULL;
    if (!call) {
        write_assignment(writer);
        return;
    }
    write_call_and_show(writer, callee, call);
}

void write_call_and_show(Writer *writer, const Routine *callee, const char *call) {
    const char *names[2] = {0};
    uint32_t count = callee->results.count;
    for (uint32_t i = 0; i < count; i++)
        names[i] = new_local(writer, callee->results.items[i], "r");
    if (count == 2)
        write_line(writer, "%s, %s := %s", names[0], names[1], call);
    else if (count == 1)
        write_line(writer, "%s := %s", names[0], call);
    else
        write_line(writer, "%s", call);
    for (uint32_t i = 0; i < count; i++) {
        if (writer->routine->has_effects)
            write_line(writer, "escreva(%s)", names[i]);
        LIST_APPEND(writer->arena, writer->variables,
                    ((Variable){.name = names[i], .base = callee->results.items[i]}));
    }
}

/* A declaration that runs again gives zeros again. */
static void write_fresh_zero(Writer *writer) {
    Variable variable = {.base = choose_base(writer), .name = new_name(writer, "z")};
    write_line(writer, "%s: %s", base_type_name(variable.base), variable.name);
    LIST_APPEND(writer->arena, writer->variables, variable);
}

void write_return(Writer *writer) {
    const char *values = NULL;
    for (uint32_t i = 0; i < writer->routine->results.count; i++) {
        Value value = write_expression(writer, writer->routine->results.items[i]);
        const char *text = value_within(writer, value, VARIABLE_BOUND).text;
        values = values ? TEXT_OF(writer, "%s, %s", values, text) : text;
    }
    if (values)
        write_line(writer, "retorna(%s)", values);
}

void write_inner_block(Writer *writer, uint32_t percent) {
    uint32_t visible = writer->variables.count;
    writer->indent++;
    write_block(writer, 100, percent);
    writer->indent--;
    writer->variables.count = visible; /* what it set is unset on the paths that avoid it */
}

static void write_if(Writer *writer) {
    write_line(writer, "se %s então", write_condition(writer).text);
    write_inner_block(writer, 45);
    if (choose_chance(writer->choices,
                      writer->routine->name && writer->routine->results.count ? 20 : 0)) {
        writer->indent++;
        write_return(writer);
        writer->indent--;
    }
    if (choose_chance(writer->choices, 45)) {
        write_line(writer, "senão");
        write_inner_block(writer, 45);
    }
    write_line(writer, "fim");
}

static void write_statement(Writer *writer) {
    static void (*const WRITERS[])(Writer *) = {
        write_print, write_assignment, write_double_assignment, write_call_statement,
        write_if,    write_loop,       write_fresh_zero,        write_daring};
    bool can_nest = writer->indent < DEEPEST_BLOCK;
    bool can_loop =
        can_nest && uses(writer, FEATURE_LOOPS) && writer->turns * LONGEST_ARRAY <= MOST_WORK;
    const uint32_t weights[] = {writer->routine->has_effects ? 20 : 1,
                                32,
                                8,
                                14,
                                can_nest && uses(writer, FEATURE_CONDITIONALS) ? 16 : 0,
                                can_loop ? 16 : 0,
                                assumes(writer, ASSUME_ZEROS) ? 3 : 0,
                                writer->options->faults ? 2 : 0};
    writer->routine->work += writer->turns;
    WRITERS[choose_weighted(writer->choices, weights, G_N_ELEMENTS(weights))](writer);
}

void write_block(Writer *writer, uint32_t first_percent, uint32_t percent) {
    for (bool more = true, first = true; more; first = false) {
        uint32_t group = choices_open_group(writer->choices, GROUP_STATEMENT);
        more = choose_chance(writer->choices, first                         ? first_percent
                                              : writer->statements_left > 0 ? percent
                                                                            : 0);
        if (more) {
            writer->statements_left -= writer->statements_left > 0;
            write_statement(writer);
        }
        choices_close_group(writer->choices, group);
    }
}
