/* Valid expressions that seldom mean what their writer thinks: `a < b < c`, `a || b && c`, and
 * `1 / 2` where a `flutuante` is wanted.
 */
#include "semantic/checker.h"
#include "semantic/messages.def"

static bool is_binary(const Expr *expr, Operator op) {
    return expr->kind == EXPR_BINARY && expr->as.binary.op == op;
}

static bool is_comparison(const Expr *expr) {
    return expr->kind == EXPR_BINARY && operator_is_comparison(expr->as.binary.op);
}

static bool continues_chain(const Expr *left) {
    return is_comparison(left) && !left->parentheses;
}

/* Whether `expr` is `a < b < c`. A longer chain starts with one of these, and so warns once. */
static bool starts_comparison_chain(const Expr *expr) {
    const Expr *left = expr->as.binary.left;
    return is_comparison(expr) && continues_chain(left) &&
           !continues_chain(expr_as_written(left->as.binary.left));
}

static void warn_of_comparison_chain(Checker *checker, const Expr *chain) {
    const Expr *first = chain->as.binary.left;
    Span middle = first->as.binary.right->span;
    const char *last = report_quote(checker, chain->as.binary.right->span);
    Diagnostic *warning =
        report(checker, chain->span,
               PHRASE(MSG_SEM_COMPARISON_CHAIN, report_quote(checker, first->span), last));
    diagnostic_note(warning, PHRASE(MSG_SEM_JOIN_COMPARISONS, report_quote(checker, first->span),
                                    report_quote(checker, middle),
                                    operator_text(chain->as.binary.op), last));
    report_suggest_copy(checker, warning, span_at(middle.end), " && ", middle, "");
}

static void warn_of_logic_mix(Checker *checker, const Expr *both) {
    const Expr *either = both->as.binary.left;
    const char *first = report_quote(checker, either->as.binary.left->span);
    const char *second = report_quote(checker, either->as.binary.right->span);
    const char *third = report_quote(checker, both->as.binary.right->span);
    Diagnostic *warning =
        report(checker, both->span, PHRASE(MSG_SEM_LOGIC_MIX, first, second, third));
    diagnostic_note(warning, PHRASE(MSG_SEM_GROUP_AS_IN_C, first, second, third));
    diagnostic_suggest(warning, span_at(either->span.start), "(");
    diagnostic_suggest(warning, span_at(either->span.end), ")");
}

void pitfall_check_grouping(Checker *checker, const Expr *binary) {
    if (starts_comparison_chain(binary))
        warn_of_comparison_chain(checker, binary);
    else if (is_binary(binary, OP_AND) && is_binary(binary->as.binary.left, OP_OR) &&
             !binary->as.binary.left->parentheses)
        warn_of_logic_mix(checker, binary);
}

static bool may_have_remainder(const Expr *quotient) {
    int32_t dividend, divisor;
    if (!constant_fold(quotient->as.binary.right, &divisor))
        return true;
    if (divisor >= -1 && divisor <= 1)
        return false;
    return !constant_fold(quotient->as.binary.left, &dividend) || dividend % divisor != 0;
}

void pitfall_check_quotient(Checker *checker, const Expr *value) {
    const Expr *quotient = value;
    if (!is_binary(quotient, OP_DIVIDE) || quotient->type.base != TYPE_INTEGER ||
        !may_have_remainder(quotient))
        return;
    Diagnostic *warning =
        report(checker, quotient->span,
               PHRASE(MSG_SEM_INTEGER_DIVISION, report_quote(checker, quotient->span)));
    diagnostic_note(warning, PHRASE(MSG_SEM_MAKE_ONE_SIDE_REAL, NULL));
    const Expr *left = quotient->as.binary.left, *right = quotient->as.binary.right;
    if (right->kind == EXPR_INTEGER)
        diagnostic_suggest(warning, span_at(right->span.end), ".0");
    else if (left->kind == EXPR_INTEGER)
        diagnostic_suggest(warning, span_at(left->span.end), ".0");
    else
        diagnostic_suggest(warning, span_at(left->span.start), "1.0 * ");
}

/* `x + n / 2` may well be meant. `4 / 3 * x` is not: nobody writes 1 that way. */
void pitfall_check_operand(Checker *checker, const Expr *operand) {
    int32_t value;
    if (constant_fold(operand, &value))
        pitfall_check_quotient(checker, operand);
}
