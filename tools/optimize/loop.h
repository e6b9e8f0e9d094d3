/* What is known of one `repita`, from the tree alone. It holds no other loop, so within a turn
 * things happen in the order in which they are written, and spans tell which comes first.
 */
#pragma once

#include "tools/optimize/optimizer.h"

/* One place in the loop that changes a variable or an element. */
typedef struct {
    const Expr *target;
    const Expr *value; /* NULL unless it is a plain `target := value` */
    Span span;         /* of its statement */
    bool every_turn;
} Write;

/* How the values of an `inteiro` expression can be known before the loop, from best to worst. */
typedef enum {
    SHAPE_FIXED = 1, /* it has one value: `n - 1` */
    SHAPE_COUNTED,   /* its bounds are values that it really takes: `2 * i + 1` */
    SHAPE_BOUNDED,   /* its bounds may be wider: `soma + v[i]` */
    SHAPE_UNKNOWN,
} Shape;

typedef struct {
    Generator *gen;
    const Optimizer *optimizer;
    const Stmt *stmt;
    LIST_OF(Write) writes;
    bool calls;
    bool is_straight; /* only its counter ends it, and it calls nothing */

    /* The counter has one write, `step`. The loop ends, at the latest, when `test` holds. */
    const Write *step;
    const Expr *test, *limit;
    Operator relation; /* counter `relation` limit */
    bool counts_down;

    bool scans; /* the test before the loop may look at the elements that the loop will read */
    GHashTable *shapes;
} Loop;

/* loop.c */

/* Fills in `loop`, given its first three fields and `shapes`. False if it is not a counted loop. */
bool loop_analyze(Loop *loop);
/* How many writes `symbol` has in the loop, and the last of them. */
uint32_t loop_writes_to(const Loop *loop, const Symbol *symbol, const Write **write);
/* Whether `write` is `x := x + a - b …`, with no other `x` at its top level. */
bool write_accumulates(const Write *write);
bool is_variable(const Expr *expr, const Symbol *symbol);

/* shape.c */

Shape shape_of(Loop *loop, const Expr *expr);
/* How many of the first indices of `variable` are made of literals and unchanged scalars. */
uint32_t plain_indices(Loop *loop, const Expr *variable);

typedef enum { OVERLAP_NEVER, OVERLAP_TO_BE_TESTED, OVERLAP_LIKELY } Overlap;
/* Whether `write` can change what the loop then reads in `element`. */
Overlap overlap_of(Loop *loop, const Expr *element, const Write *write);
