/* Valid expressions that seldom mean what their writer thinks: `a < b < c`, `a || b && c`, and
 * `1 / 2` where a `flutuante` is wanted.
 */
#include "ast/walk.h"
#include "tools/advice/adviser.h"

static bool is_binary(const Expr *expr, Operator op) {
    return expr->kind == EXPR_BINARY && expr->as.binary.op == op;
}

/* The checker has warned of `a < b < c`. */
static void suggest_joining_comparisons(Adviser *adviser, const Expr *chain) {
    Diagnostic *warning = adviser_claim(adviser, MSG_SEM_COMPARISON_CHAIN, chain->bare_span);
    if (!warning)
        return;
    Span middle = expr_as_written(chain->as.binary.left)->as.binary.right->span;
    advice_suggest_copy(adviser, warning, span_at(middle.end), " && ", middle, "");
}

static void warn_of_logic_mix(Adviser *adviser, const Expr *both) {
    const Expr *either = both->as.binary.left;
    const char *first = advice_quote(adviser, either->as.binary.left->span);
    const char *second = advice_quote(adviser, either->as.binary.right->span);
    const char *third = advice_quote(adviser, both->as.binary.right->span);
    Diagnostic *warning =
        advice_report(adviser, both->bare_span, PHRASE(MSG_SEM_LOGIC_MIX, first, second, third));
    diagnostic_note(warning, PHRASE(MSG_SEM_GROUP_AS_IN_C, first, second, third));
    diagnostic_suggest(warning, span_at(either->span.start), "(");
    diagnostic_suggest(warning, span_at(either->span.end), ")");
}

static bool may_have_remainder(const Expr *quotient) {
    int32_t dividend, divisor;
    if (!constant_fold(quotient->as.binary.right, &divisor))
        return true;
    if (divisor >= -1 && divisor <= 1)
        return false;
    return !constant_fold(quotient->as.binary.left, &dividend) || dividend % divisor != 0;
}

static void check_quotient(Adviser *adviser, const Expr *quotient) {
    if (!is_binary(quotient, OP_DIVIDE) || quotient->type.base != TYPE_INTEGER ||
        !may_have_remainder(quotient))
        return;
    Diagnostic *warning =
        advice_report(adviser, quotient->bare_span,
                      PHRASE(MSG_SEM_INTEGER_DIVISION, advice_quote(adviser, quotient->bare_span)));
    diagnostic_note(warning, PHRASE(MSG_SEM_MAKE_ONE_SIDE_REAL));
    const Expr *left = quotient->as.binary.left, *right = quotient->as.binary.right;
    if (expr_is_literal(right))
        diagnostic_suggest(warning, span_at(right->bare_span.end), ".0");
    else if (expr_is_literal(left))
        diagnostic_suggest(warning, span_at(left->bare_span.end), ".0");
    else
        diagnostic_suggest(warning, span_at(left->span.start), "1.0 * ");
}

/* `x + n / 2` may well be meant. `4 / 3 * x` is not: nobody writes 1 that way. */
static void check_operand(Adviser *adviser, const Expr *operation, const Expr *operand) {
    int32_t value;
    if (operand->kind == EXPR_CONVERSION && operator_is_arithmetic(operation->as.binary.op) &&
        constant_fold(operand->as.inner, &value))
        check_quotient(adviser, operand->as.inner);
}

static void check_operation(Adviser *adviser, const Expr *operation) {
    const Expr *left = operation->as.binary.left;
    if (operator_is_comparison(operation->as.binary.op))
        suggest_joining_comparisons(adviser, operation);
    if (is_binary(operation, OP_AND) && is_binary(left, OP_OR) && !left->parentheses)
        warn_of_logic_mix(adviser, operation);
    check_operand(adviser, operation, left);
    check_operand(adviser, operation, operation->as.binary.right);
}

/* Any conversion that is no operand is of a value that is stored, passed or returned. */
static bool visit(Walk *walk, Expr *expr) {
    if (expr->kind == EXPR_CONVERSION)
        check_quotient(walk->context, expr->as.inner);
    if (expr->kind != EXPR_BINARY)
        return true;
    walk_expr(walk, (Expr *)expr_as_written(expr->as.binary.left));
    walk_expr(walk, (Expr *)expr_as_written(expr->as.binary.right));
    if (expr->type.base != TYPE_ERROR)
        check_operation(walk->context, expr);
    return false;
}

/* In `x := a / b`, the division's warning should come before the conversion's, though both start at
 * `a`. Sorting keeps the order of such a pair, so the pitfalls go to the front of the list.
 */
void warn_of_pitfalls(Adviser *adviser) {
    Diagnostics *all = adviser->diagnostics;
    uint32_t earlier = all->list.count;
    walk_block(&(Walk){.visit_expr = visit, .context = adviser}, adviser->program->items);
    if (all->list.count == earlier)
        return;
    g_autofree Diagnostic **copy = g_memdup2(all->list.items, all->list.count * sizeof *copy);
    for (uint32_t i = 0; i < all->list.count; i++)
        all->list.items[i] = copy[(earlier + i) % all->list.count];
}
