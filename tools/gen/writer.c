#include "tools/gen/writer.h"

bool uses(const Writer *writer, Feature feature) {
    return !(writer->options->without >> feature & 1);
}

bool assumes(const Writer *writer, Assumption assumption) {
    return writer->options->assumed >> assumption & 1;
}

bool uses_1_1(const Writer *writer) {
    return writer->options->version != VERSION_1_0;
}

bool dares(Writer *writer, uint32_t percent) {
    return writer->options->faults && choose_chance(writer->choices, percent);
}

void write_line(Writer *writer, const char *format, ...) {
    g_string_append_printf(writer->out, "%*s", 2 * writer->indent, "");
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(writer->out, format, arguments);
    va_end(arguments);
    g_string_append_c(writer->out, '\n');
}

const char *new_name(Writer *writer, const char *prefix) {
    return TEXT_OF(writer, "%s%u", prefix, ++writer->names);
}

const char *new_local(Writer *writer, BaseType base, const char *prefix) {
    const char *name = new_name(writer, prefix);
    g_string_append_printf(writer->declarations, "  %s: %s\n", base_type_name(base), name);
    return name;
}

BaseType choose_base(Writer *writer) {
    return choose_chance(writer->choices, uses(writer, FEATURE_FLOATS) ? 30 : 0) ? TYPE_REAL
                                                                                 : TYPE_INTEGER;
}

/* Counted from the newest, which the shrinker is least likely to drop. */
const Variable *choose_variable(Writer *writer, VariableTest *fits, const void *context) {
    VariableList variables = writer->variables;
    uint32_t count = 0;
    for (uint32_t i = 0; i < variables.count; i++)
        count += fits(writer, &variables.items[i], context);
    uint32_t skipped = choose(writer->choices, MAX(count, 1));
    for (uint32_t i = variables.count; i-- > 0;) {
        if (!fits(writer, &variables.items[i], context) || skipped-- > 0)
            continue;
        /* A copy, since the list changes as counters come and go. */
        Variable *chosen = ARENA_NEW(writer->arena, Variable);
        *chosen = variables.items[i];
        return chosen;
    }
    return NULL;
}

bool can_assign(const Writer *writer, const Variable *variable) {
    return !variable->is_fixed && (!variable->is_shared || writer->routine->has_effects);
}
