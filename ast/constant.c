/* Each operation is done in 64 bits, where two 32-bit operands cannot overflow, and its result is
 * kept only if it fits in 32 again.
 */
#include "ast/constant.h"

static bool narrow(int64_t wide, int32_t *value) {
    if (wide < INT32_MIN || wide > INT32_MAX)
        return false;
    *value = (int32_t)wide;
    return true;
}

static bool apply(Operator op, int64_t left, int64_t right, int32_t *value) {
    switch (op) {
    case OP_ADD: return narrow(left + right, value);
    case OP_SUBTRACT: return narrow(left - right, value);
    case OP_MULTIPLY: return narrow(left * right, value);
    case OP_DIVIDE: return right != 0 && narrow(left / right, value);
    default: return false;
    }
}

static bool fold_unary(Operator op, const Expr *operand, int32_t *value) {
    /* 2147483648 fits only together with its sign. */
    if (operand->kind == EXPR_INTEGER)
        return apply(op, 0, operand->as.integer, value);
    int32_t inner;
    return constant_fold(operand, &inner) && apply(op, 0, inner, value);
}

static bool fold_binary(const Expr *expr, int32_t *value) {
    int32_t left, right;
    return constant_fold(expr->as.binary.left, &left) &&
           constant_fold(expr->as.binary.right, &right) &&
           apply(expr->as.binary.op, left, right, value);
}

bool constant_fold(const Expr *expr, int32_t *value) {
    expr = expr_ungrouped(expr);
    if (expr->kind == EXPR_INTEGER)
        return narrow(expr->as.integer, value);
    if (expr->kind == EXPR_UNARY)
        return fold_unary(expr->as.unary.op, expr_ungrouped(expr->as.unary.operand), value);
    return expr->kind == EXPR_BINARY && fold_binary(expr, value);
}
