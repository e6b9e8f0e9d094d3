/* Guesses at what a name that stands for nothing was meant to be. */
#pragma once

#include "tools/advice/adviser.h"

/* How a name is used: `f(…)`, `x := …`, as a whole statement, or as a value. */
typedef enum { ROLE_CALLED, ROLE_WRITTEN, ROLE_ALONE, ROLE_READ } Role;

/* A row of foreign.def. */
typedef struct {
    Role role;
    Message note;
    const char *replacement;
    const char *const *names; /* ends in NULL */
} Foreign;

/* The row that has `name`, or else one whose keyword `name` misspells; or NULL. `distance` tells
 * how far it was, and is 0 for a name in the table.
 */
const Foreign *guess_foreign(Adviser *adviser, const char *name, Role role, int *distance);

typedef struct {
    Symbol *symbol; /* NULL if none is alike */
    int distance;   /* see tools/advice/similar.h */
    bool is_tied;   /* another is just as near */
} Nearest;

/* Among the names visible now. */
Nearest guess_variable(Adviser *adviser, const char *name);
Nearest guess_function(Adviser *adviser, const char *name);
