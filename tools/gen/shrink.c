/* Shrinking: edit the record of choices, play it back, and keep the edit if the program is shorter
 * and still fails. Playing back costs little, so only the shorter programs are ever tested.
 */
#include <string.h>

#include "tools/gen/gen.h"

typedef struct {
    const GenOptions *options;
    GenTest *fails;
    void *context;
    uint32_t tests_left;
    Choices *best;
    char *program;
    GHashTable *passed; /* programs that did not fail */
} Shrinker;

/* Tries the best record with `count` choices in the place of `span`. */
static bool try_splice(Shrinker *shrinker, Span span, const uint32_t *choices, uint32_t count) {
    if (shrinker->tests_left == 0)
        return false;
    g_autoptr(GArray) script = g_array_copy(shrinker->best->record);
    g_array_remove_range(script, span.start, span.end - span.start);
    g_array_insert_vals(script, span.start, choices, count);
    g_autoptr(Choices) replay = choices_from_script(script);
    g_autofree char *program = gen_program(shrinker->options, replay);
    if (strlen(program) >= strlen(shrinker->program) ||
        g_hash_table_contains(shrinker->passed, program))
        return false;
    shrinker->tests_left--;
    if (!shrinker->fails(program, shrinker->context)) {
        g_hash_table_add(shrinker->passed, g_steal_pointer(&program));
        return false;
    }
    choices_free(shrinker->best);
    g_free(shrinker->program);
    shrinker->best = g_steal_pointer(&replay);
    shrinker->program = g_steal_pointer(&program);
    return true;
}

static Group group_at(const Shrinker *shrinker, uint32_t index) {
    return g_array_index(shrinker->best->groups, Group, index);
}

/* Ends a list at this statement or declaration, or else drops just it. */
static bool try_dropping(Shrinker *shrinker, uint32_t index) {
    Group group = group_at(shrinker, index);
    if (group.kind == GROUP_EXPRESSION || group.span.end - group.span.start < 2)
        return false;
    Span rest = group.span;
    for (uint32_t next = index + 1; next < shrinker->best->groups->len; next++) {
        Group later = group_at(shrinker, next);
        if (later.kind == group.kind && later.span.start == rest.end &&
            later.span.end > rest.end + 1)
            rest.end = later.span.end;
    }
    return try_splice(shrinker, rest, NULL, 0) || try_splice(shrinker, group.span, NULL, 0);
}

/* Puts in the place of a group one from inside it: the body of a `se`, an operand of a sum. */
static bool try_hoisting(Shrinker *shrinker, uint32_t index) {
    Group outer = group_at(shrinker, index);
    for (uint32_t next = index + 1; next < shrinker->best->groups->len; next++) {
        Group inner = group_at(shrinker, next);
        if (inner.span.start >= outer.span.end)
            break;
        const uint32_t *choices =
            &g_array_index(shrinker->best->record, uint32_t, inner.span.start);
        if (inner.kind == outer.kind && inner.span.end > inner.span.start + 1 &&
            try_splice(shrinker, outer.span, choices, inner.span.end - inner.span.start))
            return true;
    }
    return false;
}

/* The simplest expression takes two or three choices, all 0. */
static bool try_simplest(Shrinker *shrinker, uint32_t index) {
    static const uint32_t ZEROS[4] = {0};
    Group group = group_at(shrinker, index);
    for (uint32_t count = 1; group.kind == GROUP_EXPRESSION && count <= G_N_ELEMENTS(ZEROS);
         count++)
        if (try_splice(shrinker, group.span, ZEROS, count))
            return true;
    return false;
}

static bool shrink_groups(Shrinker *shrinker, bool (*attempt)(Shrinker *, uint32_t)) {
    bool shrunk = false;
    for (uint32_t index = 0; index < shrinker->best->groups->len && shrinker->tests_left > 0;) {
        if (attempt(shrinker, index))
            shrunk = true;
        else
            index++;
    }
    return shrunk;
}

static bool shrink_choices(Shrinker *shrinker) {
    bool shrunk = false;
    for (uint32_t at = 0; at < shrinker->best->record->len && shrinker->tests_left > 0; at++) {
        Span span = {at, at + 1};
        uint32_t choice = g_array_index(shrinker->best->record, uint32_t, at);
        if (choice > 0)
            shrunk |= try_splice(shrinker, span, &(uint32_t){0}, 1) ||
                      try_splice(shrinker, span, &(uint32_t){choice / 2}, 1) ||
                      try_splice(shrinker, span, &(uint32_t){choice - 1}, 1);
    }
    return shrunk;
}

char *gen_shrink(const GenOptions *options, uint64_t seed, GenTest *fails, void *context,
                 uint32_t most_tests) {
    g_autoptr(GHashTable) passed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Shrinker shrinker = {options, fails, context, most_tests, choices_from_seed(seed),
                         NULL,    passed};
    shrinker.program = gen_program(options, shrinker.best);
    for (bool shrunk = true; shrunk;) {
        shrunk = shrink_groups(&shrinker, try_dropping);
        shrunk |= shrink_groups(&shrinker, try_hoisting);
        shrunk |= shrink_groups(&shrinker, try_simplest);
        shrunk |= shrink_choices(&shrinker);
    }
    choices_free(shrinker.best);
    return shrinker.program;
}
