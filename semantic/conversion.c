/* Implicit conversions between `inteiro` and `flutuante`. Each becomes a node of the tree, so that
 * `x + 1` is stored as `x + flutuante(1)`. Those that an assignment or a call makes also warn.
 */
#include "ast/build.h"
#include "semantic/checker.h"
#include "semantic/messages.def"

static bool needs_conversion(const Expr *value, BaseType to) {
    BaseType from = value->type.base;
    return from != to && from != TYPE_ERROR && to != TYPE_ERROR;
}

const Expr *expr_as_written(const Expr *expr) {
    return expr->kind == EXPR_CONVERSION ? expr->as.inner : expr;
}

Expr *convert_silently(Checker *checker, Expr *value, BaseType to) {
    return needs_conversion(value, to) ? ast_conversion(checker->arena, value, to) : value;
}

static bool expr_is_literal(const Expr *expr) {
    return expr->kind == EXPR_REAL || (expr->kind == EXPR_INTEGER && expr->as.integer >= 0);
}

static void note_consequence(Checker *checker, Diagnostic *warning, const Expr *origin,
                             BaseType to) {
    if (to == TYPE_INTEGER) {
        diagnostic_note(warning, PHRASE(MSG_SEM_FRACTION_IS_LOST, NULL));
    } else if (origin->kind == EXPR_INTEGER && expr_is_literal(origin)) {
        diagnostic_note(warning,
                        PHRASE(MSG_SEM_ADD_A_POINT, report_quote(checker, origin->bare_span)));
        diagnostic_fix(warning, span_at(origin->bare_span.end), ".0");
    }
}

/* The course has one key for each kind of thing that `:=` converts. */
static Message assignment_warning(const Expr *origin) {
    ExprKind kind = origin->kind;
    if (kind == EXPR_VARIABLE)
        return MSG_SEM_CONVERTS_VARIABLE;
    if (expr_is_literal(origin))
        return MSG_SEM_CONVERTS_NUMBER;
    return kind == EXPR_CALL ? MSG_SEM_CONVERTS_RESULT : MSG_SEM_CONVERTS_EXPRESSION;
}

Expr *convert_assigned(Checker *checker, Expr *value, const Expr *origin, const Expr *target) {
    BaseType to = target->type.base;
    if (!needs_conversion(value, to))
        return value;
    pitfall_check_quotient(checker, value);
    Diagnostic *warning =
        report(checker, origin->span,
               PHRASE(assignment_warning(origin), report_quote(checker, origin->span),
                      base_type_name(value->type.base), base_type_name(to),
                      report_quote(checker, target->span)));
    note_consequence(checker, warning, origin, to);
    return ast_conversion(checker->arena, value, to);
}

Expr *convert_argument(Checker *checker, Expr *value, const Function *callee,
                       const Parameter *parameter) {
    BaseType to = parameter->type.base;
    if (!needs_conversion(value, to))
        return value;
    pitfall_check_quotient(checker, value);
    Diagnostic *warning =
        report(checker, value->span,
               PHRASE(MSG_SEM_CONVERTS_ARGUMENT, report_quote(checker, value->span),
                      base_type_name(value->type.base), base_type_name(to), parameter->name.text,
                      callee->name.text));
    note_consequence(checker, warning, value, to);
    return ast_conversion(checker->arena, value, to);
}
