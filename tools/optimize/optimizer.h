/* Our own optimizations. They attach to the code generator through codegen/hooks.h.
 *
 * LLVM does the optimizing. What is here gives it what it cannot work out from checked code:
 *
 *     versions.c    a copy of each counted loop without its checks, chosen by one test before it.
 *                   loop.c finds the counter, shape.c what can be bounded, range.c the bounds
 *     remainder.c   that `a - a / b * b` never overflows
 *     aliases.c     that different variables never overlap
 *     unfold.c      a small recursive function, inlined once in itself
 *     tables.c      a long initializer as one copy. It is the only one that -O0 uses
 */
#pragma once

#include "codegen/generator.h"

typedef struct {
    Generator *gen;
    bool *changed_by_calls;   /* for each global, by its index: some call may assign to it */
    LLVMValueRef *alias_tags; /* by the index of a symbol */
    /* In the fast copy of a loop, the operations and indices that its test covers; else NULL. */
    GHashTable *sure_operations, *sure_indices;
} Optimizer;

Optimizer *optimizer_new(Generator *gen);

/* One for each hook, in the order of codegen/hooks.h. */
void optimizer_observe(Optimizer *optimizer, const Event *event);
bool optimizer_generate_loop(Optimizer *optimizer, const Stmt *stmt);
bool optimizer_fill_from_table(Generator *gen, const Place *array, const Value *value);
LLVMValueRef optimizer_build_arithmetic(Optimizer *optimizer, const Expr *expr, LLVMValueRef left,
                                        LLVMValueRef right);
bool optimizer_trusts_index(const Optimizer *optimizer, const Expr *index);

/* A pass over the translated program. */
void optimizer_unfold_recursion(Generator *gen);

/* Within this folder */

bool *find_globals_changed_by_calls(Generator *gen);

/* Whether both are written alike, and call nothing. */
bool same_expression(const Expr *first, const Expr *second);
bool is_part_of_remainder(const Expr *operation);
