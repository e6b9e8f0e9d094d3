/* Which expressions of a loop can be bounded before it starts. range.c then computes the bounds,
 * case by case in the same way.
 */
#include "ast/walk.h"
#include "tools/optimize/loop.h"

static bool comes_after(const Expr *use, const Write *write) {
    return use->span.start >= write->span.end;
}

/* The worst shape among the terms of `x + a - b`, other than `x`. */
static Shape shape_of_terms(Loop *loop, const Expr *sum) {
    Shape worst = SHAPE_FIXED;
    for (; sum->kind == EXPR_BINARY; sum = sum->as.binary.left) {
        Shape term = shape_of(loop, sum->as.binary.right);
        worst = MAX(worst, term);
    }
    return worst;
}

static Shape shape_of_scalar(Loop *loop, const Expr *variable) {
    const Symbol *symbol = variable->as.variable.symbol;
    const Write *write = NULL;
    uint32_t writes = loop_writes_to(loop, symbol, &write);
    if (writes > 1 || (loop->calls && loop->optimizer->changed_by_calls[symbol->index]))
        return SHAPE_UNKNOWN;
    if (writes == 0)
        return SHAPE_FIXED;
    if (write_accumulates(write)) {
        Shape terms = shape_of_terms(loop, write->value);
        return terms == SHAPE_FIXED && write->every_turn ? SHAPE_COUNTED
                                                         : MAX(terms, SHAPE_BOUNDED);
    }
    bool is_temporary = write->value && write->every_turn && comes_after(variable, write);
    return is_temporary ? shape_of(loop, write->value) : SHAPE_UNKNOWN;
}

/* Elements */

typedef struct {
    const Loop *loop;
    bool is_plain;
} Plainness;

static bool check_plain(Walk *walk, Expr *expr) {
    Plainness *search = walk->context;
    const Write *write = NULL;
    if (expr->kind == EXPR_VARIABLE &&
        (expr->as.variable.indices.count > 0 ||
         loop_writes_to(search->loop, expr->as.variable.symbol, &write) > 0))
        search->is_plain = false;
    return search->is_plain;
}

static bool is_plain(Loop *loop, Expr *index) {
    Plainness search = {loop, true};
    walk_expr(&(Walk){.visit_expr = check_plain, .context = &search}, index);
    return search.is_plain && shape_of(loop, index) == SHAPE_FIXED;
}

uint32_t plain_indices(Loop *loop, const Expr *variable) {
    ExprList indices = variable->as.variable.indices;
    uint32_t count = 0;
    while (count < indices.count && is_plain(loop, indices.items[count]))
        count++;
    return count;
}

/* `i`, `i + 1`, `n - i`: a new element at each turn, as close to the last as the counter's step. */
static bool follows_counter(Loop *loop, const Expr *index) {
    if (index->kind != EXPR_BINARY)
        return is_variable(index, loop->step->target->as.variable.symbol);
    const Expr *left = index->as.binary.left, *right = index->as.binary.right;
    return (index->as.binary.op == OP_ADD || index->as.binary.op == OP_SUBTRACT) &&
           ((shape_of(loop, right) == SHAPE_FIXED && follows_counter(loop, left)) ||
            (shape_of(loop, left) == SHAPE_FIXED && follows_counter(loop, right)));
}

/* In `v[i] := v[i] + 1`, each element is read before its only turn changes it. */
static bool is_read_then_written(Loop *loop, const Expr *element, const Write *write) {
    ExprList indices = element->as.variable.indices;
    return loop->scans && !comes_after(element, write) && same_expression(element, write->target) &&
           comes_after(element, loop->step) == comes_after(write->target, loop->step) &&
           follows_counter(loop, indices.items[indices.count - 1]);
}

Overlap overlap_of(Loop *loop, const Expr *element, const Write *write) {
    const Symbol *read = element->as.variable.symbol, *written = write->target->as.variable.symbol;
    if (written->type.rank == 0 || written->type.base != read->type.base)
        return OVERLAP_NEVER;
    if (read != written) {
        bool apart = read->kind == SYMBOL_LOCAL || written->kind == SYMBOL_LOCAL ||
                     (read->kind == SYMBOL_GLOBAL && written->kind == SYMBOL_GLOBAL);
        return apart ? OVERLAP_NEVER : OVERLAP_TO_BE_TESTED;
    }
    if (is_read_then_written(loop, element, write))
        return OVERLAP_NEVER;
    uint32_t plain = plain_indices(loop, write->target);
    for (uint32_t d = 0; d < plain; d++)
        if (!same_expression(element->as.variable.indices.items[d],
                             write->target->as.variable.indices.items[d]))
            return OVERLAP_TO_BE_TESTED;
    return OVERLAP_LIKELY;
}

static Shape shape_of_element(Loop *loop, const Expr *element) {
    ExprList indices = element->as.variable.indices;
    if (loop->calls)
        return SHAPE_UNKNOWN;
    for (uint32_t d = 0; d + 1 < indices.count; d++)
        if (shape_of(loop, indices.items[d]) != SHAPE_FIXED)
            return SHAPE_UNKNOWN;
    const Expr *last = indices.items[indices.count - 1];
    bool is_fixed = shape_of(loop, last) == SHAPE_FIXED;
    if (!is_fixed && !(loop->scans && follows_counter(loop, last)))
        return SHAPE_UNKNOWN;
    for (uint32_t i = 0; i < loop->writes.count; i++)
        if (overlap_of(loop, element, &loop->writes.items[i]) == OVERLAP_LIKELY)
            return SHAPE_UNKNOWN;
    return is_fixed ? SHAPE_FIXED : SHAPE_BOUNDED;
}

/* Operations */

/* Whether range.c can bound the result of `op`. One that it cannot always keeps its checks. */
static bool can_bound(Operator op, const Expr *right_operand) {
    switch (op) {
    case OP_ADD:
    case OP_SUBTRACT:
    case OP_MULTIPLY: return true;
    case OP_DIVIDE: return right_operand->kind == EXPR_INTEGER && right_operand->as.integer > 0;
    case OP_LESS:
    case OP_GREATER:
    case OP_EQUAL:
    case OP_NOT_EQUAL:
    case OP_LESS_EQUAL:
    case OP_GREATER_EQUAL:
    case OP_AND:
    case OP_OR:
    case OP_NOT: break;
    }
    return false;
}

static Shape shape_of_binary(Loop *loop, const Expr *expr) {
    const Expr *right_operand = expr->as.binary.right;
    if (!can_bound(expr->as.binary.op, right_operand))
        return SHAPE_UNKNOWN;
    Shape left = shape_of(loop, expr->as.binary.left), right = shape_of(loop, right_operand);
    /* Bounds forget that both sides move together: they cannot tell that `i - i` is 0. */
    return left == SHAPE_COUNTED && right == SHAPE_COUNTED ? SHAPE_BOUNDED : MAX(left, right);
}

static Shape find_shape(Loop *loop, const Expr *expr) {
    if (expr->type.base != TYPE_INTEGER || expr->type.rank > 0)
        return SHAPE_UNKNOWN;
    switch (expr->kind) {
    case EXPR_INTEGER: return SHAPE_FIXED;
    case EXPR_VARIABLE:
        return expr->as.variable.indices.count ? shape_of_element(loop, expr)
                                               : shape_of_scalar(loop, expr);
    case EXPR_UNARY:
        return can_bound(expr->as.unary.op, expr->as.unary.operand)
                   ? shape_of(loop, expr->as.unary.operand)
                   : SHAPE_UNKNOWN;
    case EXPR_BINARY: return shape_of_binary(loop, expr);
    case EXPR_REAL:
    case EXPR_CALL:
    case EXPR_TUPLE:
    case EXPR_INITIALIZER:
    case EXPR_CONVERSION:
    case EXPR_CARRIED: break;
    }
    return SHAPE_UNKNOWN;
}

Shape shape_of(Loop *loop, const Expr *expr) {
    Shape shape = GPOINTER_TO_INT(g_hash_table_lookup(loop->shapes, expr));
    if (shape)
        return shape;
    /* What turns out to depend on itself, as `x` does in `x := x + x`, finds this answer. */
    g_hash_table_insert(loop->shapes, (void *)expr, GINT_TO_POINTER(SHAPE_UNKNOWN));
    shape = find_shape(loop, expr);
    g_hash_table_insert(loop->shapes, (void *)expr, GINT_TO_POINTER(shape));
    return shape;
}
