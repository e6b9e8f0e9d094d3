/* Habits from other languages, and from school, that the grammar reads as something else:
 *
 *     x = 2     a comparison          2,5     two values
 *     x <- 2    x < -2                v(1)    a call
 *     x++       x + +…, with the start of the next line
 *
 * The checker reports what it read. These functions tell what was meant, and how to write it.
 */
#include <string.h>

#include "semantic/checker.h"
#include "semantic/messages.def"

/* The operation that directly follows the variable with which `expr` starts, or NULL. */
static const Expr *first_operation(const Expr *expr) {
    const Expr *operation = NULL;
    for (; expr->kind == EXPR_BINARY; expr = expr_as_written(expr->as.binary.left))
        operation = expr;
    return expr->kind == EXPR_VARIABLE ? operation : NULL;
}

static char after_operator(const Checker *checker, const Expr *operation) {
    return checker->source->text[operation->as.binary.op_span.end];
}

static bool explain_assignment(Checker *checker, Diagnostic *diagnostic, const Expr *expr) {
    const Expr *operation = first_operation(expr);
    if (!operation)
        return false;
    bool is_arrow = operation->as.binary.op == OP_LESS && after_operator(checker, operation) == '-';
    if (!is_arrow && operation->as.binary.op != OP_EQUAL)
        return false;
    Span sign = operation->as.binary.op_span;
    sign.end += is_arrow;
    Span value = {sign.end + strspn(checker->source->text + sign.end, " \t"), expr->span.end};
    diagnostic_note(diagnostic, PHRASE(is_arrow ? MSG_SEM_ARROW_COMPARES : MSG_SEM_EQUAL_COMPARES,
                                       report_quote(checker, operation->as.binary.left->span),
                                       report_quote(checker, value)));
    /* In `a = b = 0`, the second `=` is in doubt too. */
    report_edit(diagnostic, operation == expr, sign, ":=");
    usage_forgive(checker, operation->as.binary.left);
    return true;
}

/* `i + 1` for `i := i + 1`. */
static bool explain_step(Checker *checker, Diagnostic *diagnostic, const Expr *expr) {
    if (diagnostic->key != WAR_SEM_EXP_STMT_NO_EFFECT || first_operation(expr) != expr ||
        (expr->as.binary.op != OP_ADD && expr->as.binary.op != OP_SUBTRACT))
        return false;
    Span variable = expr->as.binary.left->span;
    diagnostic_note(diagnostic, PHRASE(MSG_SEM_STORE_IT_BACK, report_quote(checker, variable),
                                       report_quote(checker, expr->span)));
    report_suggest_copy(checker, diagnostic, span_at(variable.start), "", variable, " := ");
    return true;
}

bool habit_find_increment(const Checker *checker, const Expr *expr, Span *increment) {
    const Expr *operation = first_operation(expr);
    if (!operation || (operation->as.binary.op != OP_ADD && operation->as.binary.op != OP_SUBTRACT))
        return false;
    *increment = (Span){expr->span.start, operation->as.binary.op_span.end + 1};
    return after_operator(checker, operation) == operator_text(operation->as.binary.op)[0] &&
           source_line_of(checker->source, increment->end) <
               source_line_of(checker->source, operation->span.end);
}

bool habit_explain_increment(Checker *checker, Diagnostic *diagnostic, const Expr *expr) {
    Span increment;
    if (!habit_find_increment(checker, expr, &increment))
        return false;
    const Expr *operation = first_operation(expr);
    Span variable = operation->as.binary.left->span;
    const char *sign = operator_text(operation->as.binary.op);
    diagnostic_note(diagnostic,
                    PHRASE(MSG_SEM_WRITE_THE_INCREMENT, report_quote(checker, variable), sign));
    diagnostic_fix(diagnostic, (Span){variable.end, increment.end},
                   arena_printf(checker->arena, " := %s %s 1",
                                source_text(checker->arena, checker->source, variable), sign));
    usage_forgive(checker, operation->as.binary.left);
    return true;
}

bool habit_explain_statement(Checker *checker, Diagnostic *diagnostic, const Expr *expr) {
    Span increment;
    if (!habit_find_increment(checker, expr, &increment))
        return explain_assignment(checker, diagnostic, expr) ||
               explain_step(checker, diagnostic, expr);
    diagnostic->notes.count = 0; /* they advise on an expression that nobody meant to write */
    diagnostic_note_at(diagnostic, increment,
                       PHRASE(MSG_SEM_SIGNS_JOIN_LINES, report_quote(checker, increment)));
    return habit_explain_increment(checker, diagnostic, expr);
}

static const Expr *first_leaf(const Expr *expr) {
    expr = expr_as_written(expr);
    return expr->kind == EXPR_BINARY ? first_leaf(expr->as.binary.left) : expr;
}

static const Expr *last_leaf(const Expr *expr) {
    expr = expr_as_written(expr);
    if (expr->kind == EXPR_UNARY)
        return last_leaf(expr->as.unary.operand);
    return expr->kind == EXPR_BINARY ? last_leaf(expr->as.binary.right) : expr;
}

/* Whether only a comma stands between digits that end item `i` and digits that start the next. */
static bool has_decimal_comma(ExprList list, uint32_t i) {
    const Expr *whole = last_leaf(list.items[i]), *fraction = first_leaf(list.items[i + 1]);
    return whole->kind == EXPR_INTEGER && fraction->kind == EXPR_INTEGER &&
           whole->span.end + 1 == fraction->span.start;
}

void habit_explain_commas(Checker *checker, Diagnostic *error, ExprList list, uint32_t wanted,
                          bool sure) {
    uint32_t commas = 0;
    for (uint32_t i = 0; i + 1 < list.count; i++)
        commas += has_decimal_comma(list, i);
    if (list.count != wanted + commas)
        return;
    for (uint32_t i = 0; i + 1 < list.count; i++) {
        if (!has_decimal_comma(list, i))
            continue;
        Span whole = last_leaf(list.items[i])->span, fraction = first_leaf(list.items[i + 1])->span;
        if (error->edits.count == 0)
            diagnostic_note(error, PHRASE(MSG_SEM_DECIMAL_POINT, report_quote(checker, whole),
                                          report_quote(checker, fraction)));
        report_edit(error, sure, (Span){whole.end, fraction.start}, ".");
    }
}

static void use_brackets(Diagnostic *error, const Expr *call) {
    ExprList indices = call->as.call.arguments;
    uint32_t from = call->as.call.name.span.end;
    for (uint32_t i = 0; i < indices.count; i++) {
        diagnostic_fix(error, (Span){from, indices.items[i]->span.start}, i == 0 ? "[" : "][");
        from = indices.items[i]->span.end;
    }
    diagnostic_fix(error, (Span){from, call->span.end}, "]");
}

bool habit_explain_parentheses(Checker *checker, Diagnostic *error, const Expr *call) {
    Name name = call->as.call.name;
    Symbol *variable = scope_lookup_variable(checker, name.text);
    if (!variable)
        return false;
    uint32_t rank = variable->type.rank, given = call->as.call.arguments.count;
    Message note = rank > 0     ? MSG_SEM_IS_AN_ARRAY
                   : given == 1 ? MSG_SEM_IS_A_FACTOR
                                : MSG_SEM_IS_A_VARIABLE;
    diagnostic_note_at(error, variable->name.span, PHRASE(note, name.text));
    if (rank > 0 && rank == given)
        use_brackets(error, call);
    usage_forgive_symbol(checker, variable);
    return true;
}
