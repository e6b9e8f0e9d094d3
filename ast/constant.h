/* Constant folding: the value of an expression made only of `inteiro` literals and + - * /. */
#pragma once

#include "ast/ast.h"

/* Whether `expr` is such a constant; if so, sets `value`. One that divides by zero or overflows is
 * not: it has no value, and the running program reports the fault.
 */
bool constant_fold(const Expr *expr, int32_t *value);
