/* Our own optimizations. -O0 never enters this folder, and the rest of codegen/ reads without it.
 *
 * LLVM does the optimizing. What is here gives it what it cannot work out from checked code:
 *
 *     versions.c    a copy of each counted loop without its checks, chosen by one test before it.
 *                   loop.c finds the counter, shape.c what can be bounded, range.c the bounds
 *     remainder.c   that `a - a / b * b` never overflows
 *     aliases.c     that different variables never overlap
 *     unfold.c      a small recursive function, inlined once in itself
 */
#pragma once

#include "codegen/generator.h"

struct Optimizer {
    bool *changed_by_calls;   /* for each global, by its index: some call may assign to it */
    LLVMValueRef *alias_tags; /* by the index of a symbol */
    /* In the fast copy of a loop, the operations and indices that its test covers; else NULL. */
    GHashTable *sure_operations, *sure_indices;
};

bool *find_globals_changed_by_calls(Generator *gen);

/* Whether both are written alike, and call nothing. */
bool same_expression(const Expr *first, const Expr *second);
bool is_part_of_remainder(const Expr *operation);
