#include "ast/ast.h"

const char *operator_text(Operator op) {
    static const char *const TEXTS[] = {
        [OP_ADD] = "+",         [OP_SUBTRACT] = "-",
        [OP_MULTIPLY] = "*",    [OP_DIVIDE] = "/",
        [OP_LESS] = "<",        [OP_GREATER] = ">",
        [OP_EQUAL] = "=",       [OP_NOT_EQUAL] = "<>",
        [OP_LESS_EQUAL] = "<=", [OP_GREATER_EQUAL] = ">=",
        [OP_AND] = "&&",        [OP_OR] = "||",
        [OP_NOT] = "!",
    };
    return TEXTS[op];
}

bool operator_is_arithmetic(Operator op) {
    return op == OP_ADD || op == OP_SUBTRACT || op == OP_MULTIPLY || op == OP_DIVIDE;
}

bool operator_is_comparison(Operator op) {
    return op >= OP_LESS && op <= OP_GREATER_EQUAL;
}

Expr *expr_ungrouped(const Expr *expr) {
    while (expr->kind == EXPR_GROUP)
        expr = expr->as.inner;
    return (Expr *)expr;
}
