/* A guess compares a name with every name in sight. To keep checking linear, all the guesses of a
 * program share one allowance of comparisons; when it is spent, errors come without them.
 */
#include "tools/advice/guess.h"

#include "tools/advice/similar.h"

enum { MOST_COMPARISONS = 100000 };

static const Foreign FOREIGN_NAMES[] = {
#define FOREIGN(role, note, replacement, ...)                                                      \
    {ROLE_##role, MSG_##note, replacement, (const char *const[]){__VA_ARGS__, NULL}},
#include "tools/advice/foreign.def"
#undef FOREIGN
};

/* Takes `count` comparisons from the allowance, if it has them. */
static bool afford(Adviser *adviser, uint32_t count) {
    if (adviser->comparisons + count > MOST_COMPARISONS)
        return false;
    adviser->comparisons += count;
    return true;
}

/* Only these rows have a keyword, and not a number, to write in the name's place. */
static bool has_keyword(const Foreign *row) {
    return row->replacement && g_ascii_isalpha(row->replacement[0]);
}

const Foreign *guess_foreign(Adviser *adviser, const char *name, Role role, int *distance) {
    *distance = SIMILAR_FAR;
    if (!afford(adviser, G_N_ELEMENTS(FOREIGN_NAMES)))
        return NULL;
    g_autofree char *lower = g_utf8_strdown(name, -1);
    const Foreign *best = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(FOREIGN_NAMES); i++) {
        const Foreign *row = &FOREIGN_NAMES[i];
        int slips = has_keyword(row) ? similar_distance(name, row->replacement) : SIMILAR_FAR;
        if (g_strv_contains(row->names, lower))
            slips = 0;
        if (row->role == role && slips < *distance) {
            best = row;
            *distance = slips;
        }
    }
    return best;
}

static void consider(Nearest *nearest, Symbol *symbol, int distance) {
    if (distance < nearest->distance) {
        *nearest = (Nearest){symbol, distance, false};
    } else if (distance == nearest->distance && nearest->symbol) {
        nearest->is_tied = true;
        /* A table has no order. The latest declaration wins, so that the answer is always one. */
        if (symbol->name.span.start > nearest->symbol->name.span.start)
            nearest->symbol = symbol;
    }
}

static void search(Adviser *adviser, GHashTable *scope, const char *name, Nearest *nearest) {
    if (!afford(adviser, g_hash_table_size(scope)))
        return;
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, scope);
    for (void *entry; g_hash_table_iter_next(&iterator, NULL, &entry);) {
        Symbol *symbol = entry;
        consider(nearest, symbol, similar_distance(name, symbol->name.text));
    }
}

Nearest guess_variable(Adviser *adviser, const char *name) {
    Nearest nearest = {.distance = SIMILAR_FAR};
    search(adviser, adviser->locals, name, &nearest);
    search(adviser, adviser->globals, name, &nearest);
    return nearest;
}

Nearest guess_function(Adviser *adviser, const char *name) {
    Nearest nearest = {.distance = SIMILAR_FAR};
    search(adviser, adviser->functions, name, &nearest);
    return nearest;
}
