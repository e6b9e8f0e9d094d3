/* The test before a counted loop. It is interval arithmetic, done by the running program: from the
 * counter's first and last values come the least and greatest of each expression, in 64 bits.
 */
#pragma once

#include "tools/optimize/loop.h"

/* Two i64. They are one LLVM value if the expression is fixed. */
typedef struct {
    LLVMValueRef low, high;
} Range;

typedef struct {
    Loop *loop;
    Generator *gen;
    LLVMBasicBlockRef slow; /* where a failed requirement goes */
    LLVMValueRef holds;     /* every requirement since the last branch */
    LLVMValueRef turns;     /* the most that the loop can take */
    GHashTable *ranges;     /* of the expressions so far */
} Guard;

/* Sets `turns`. */
void guard_count_turns(Guard *guard);

/* Requires `expr`, whose shape is not unknown, and all within it, to fit an `inteiro`. */
Range guard_range(Guard *guard, const Expr *expr);

/* Requires index `dimension` of `variable` to be within its size. */
Range guard_index(Guard *guard, const Expr *variable, uint32_t dimension);

/* Goes to the slow copy unless all that was required so far holds. */
void guard_branch(Guard *guard);
