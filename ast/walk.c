#include "ast/walk.h"

static void walk_exprs(Walk *walk, ExprList list) {
    for (uint32_t i = 0; i < list.count; i++)
        walk_expr(walk, list.items[i]);
}

void walk_expr(Walk *walk, Expr *expr) {
    if (walk->visit_expr && !walk->visit_expr(walk, expr))
        return;
    walk->depth += 1 + expr->parentheses;
    switch (expr->kind) {
    case EXPR_INTEGER:
    case EXPR_REAL:
    case EXPR_CARRIED: break;
    case EXPR_VARIABLE: walk_exprs(walk, expr->as.variable.indices); break;
    case EXPR_CALL: walk_exprs(walk, expr->as.call.arguments); break;
    case EXPR_UNARY: walk_expr(walk, expr->as.unary.operand); break;
    case EXPR_BINARY:
        walk_expr(walk, expr->as.binary.left);
        walk_expr(walk, expr->as.binary.right);
        break;
    case EXPR_CONVERSION: walk_expr(walk, expr->as.inner); break;
    case EXPR_TUPLE:
    case EXPR_INITIALIZER: walk_exprs(walk, expr->as.elements); break;
    }
    walk->depth -= 1 + expr->parentheses;
}

void walk_assignment(Walk *walk, const Assignment *link) {
    uint32_t depth = walk->depth;
    for (; link; link = link->next, walk->depth++) {
        walk_exprs(walk, link->targets);
        if (link->call)
            walk_expr(walk, link->call);
        walk_exprs(walk, link->values);
    }
    walk->depth = depth;
}

void walk_stmt(Walk *walk, Stmt *stmt) {
    if (walk->visit_stmt && !walk->visit_stmt(walk, stmt))
        return;
    walk->depth++;
    switch (stmt->kind) {
    case STMT_EXPRESSION:
    case STMT_READ:
    case STMT_WRITE: walk_expr(walk, stmt->as.expr); break;
    case STMT_ASSIGNMENT: walk_assignment(walk, stmt->as.assignment); break;
    case STMT_DECLARATION:
        walk_exprs(walk, stmt->as.declaration.variables);
        walk_assignment(walk, stmt->as.declaration.initial);
        break;
    case STMT_IF:
        walk_expr(walk, stmt->as.branch.condition);
        walk_block(walk, stmt->as.branch.then_block);
        walk_block(walk, stmt->as.branch.else_block);
        break;
    case STMT_REPEAT:
        walk_block(walk, stmt->as.loop.body);
        walk_expr(walk, stmt->as.loop.condition);
        break;
    case STMT_RETURN: walk_exprs(walk, stmt->as.results); break;
    case STMT_FUNCTION: walk_block(walk, stmt->as.function->body); break;
    }
    walk->depth--;
}

void walk_block(Walk *walk, StmtList block) {
    for (uint32_t i = 0; i < block.count; i++)
        walk_stmt(walk, block.items[i]);
}
