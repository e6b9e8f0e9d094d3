/* TPP has no `%`, so programs write `a - a / b * b`. Once the division has passed its check, the
 * product lies between 0 and `a`, and so does the difference. Without their two checks, LLVM sees
 * the remainder and takes it from the same instruction as the quotient.
 */
#include "tools/optimize/optimizer.h"

static bool same_variable(const Expr *first, const Expr *second) {
    if (first->as.variable.symbol != second->as.variable.symbol ||
        first->as.variable.indices.count != second->as.variable.indices.count)
        return false;
    for (uint32_t d = 0; d < first->as.variable.indices.count; d++)
        if (!same_expression(first->as.variable.indices.items[d],
                             second->as.variable.indices.items[d]))
            return false;
    return true;
}

bool same_expression(const Expr *first, const Expr *second) {
    if (first->kind != second->kind)
        return false;
    switch (first->kind) {
    case EXPR_INTEGER: return first->as.integer == second->as.integer;
    case EXPR_VARIABLE: return same_variable(first, second);
    case EXPR_BINARY:
        return first->as.binary.op == second->as.binary.op &&
               same_expression(first->as.binary.left, second->as.binary.left) &&
               same_expression(first->as.binary.right, second->as.binary.right);
    case EXPR_REAL:
    case EXPR_CALL:
    case EXPR_UNARY:
    case EXPR_TUPLE:
    case EXPR_INITIALIZER:
    case EXPR_CONVERSION:
    case EXPR_CARRIED: break;
    }
    return false;
}

static const Expr *as_operation(const Expr *expr, Operator op) {
    return expr->kind == EXPR_BINARY && expr->as.binary.op == op && expr->type.base == TYPE_INTEGER
               ? expr
               : NULL;
}

/* The `a` of `a / b * b` or `b * (a / b)`; or NULL. */
static const Expr *rounded_down(const Expr *expr) {
    const Expr *product = as_operation(expr, OP_MULTIPLY);
    if (!product)
        return NULL;
    const Expr *left = product->as.binary.left, *right = product->as.binary.right;
    const Expr *quotient = as_operation(left, OP_DIVIDE);
    if (quotient && same_expression(quotient->as.binary.right, right))
        return quotient->as.binary.left;
    /* Here `a` is evaluated between the two `b`: to be the same as itself, it calls nothing. */
    quotient = as_operation(right, OP_DIVIDE);
    if (quotient && same_expression(quotient->as.binary.right, left) &&
        same_expression(quotient->as.binary.left, quotient->as.binary.left))
        return quotient->as.binary.left;
    return NULL;
}

bool is_part_of_remainder(const Expr *operation) {
    if (operation->as.binary.op != OP_SUBTRACT)
        return rounded_down(operation) != NULL;
    const Expr *dividend = rounded_down(operation->as.binary.right);
    return dividend && same_expression(operation->as.binary.left, dividend);
}
