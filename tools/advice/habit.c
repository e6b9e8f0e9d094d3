/* Habits from other languages, and from school, that the grammar reads as something else:
 *
 *     x = 2     a comparison          2,5     two values
 *     x <- 2    x < -2                v(1)    a call
 *     x++       x + +…, with the start of the next line
 *
 * The checker reports what it read. These functions tell what was meant, and how to write it.
 */
#include <string.h>

#include "tools/advice/adviser.h"

/* The operation that directly follows the variable with which `expr` starts, or NULL. */
static const Expr *first_operation(const Expr *expr) {
    const Expr *operation = NULL;
    for (; expr->kind == EXPR_BINARY && !expr->parentheses;
         expr = expr_as_written(expr->as.binary.left))
        operation = expr;
    return expr->kind == EXPR_VARIABLE && !expr->parentheses ? operation : NULL;
}

static char after_operator(const Adviser *adviser, const Expr *operation) {
    return adviser->source->text[operation->as.binary.op_span.end];
}

static bool explain_assignment(Adviser *adviser, Diagnostic *diagnostic, const Expr *expr) {
    const Expr *operation = first_operation(expr);
    if (!operation)
        return false;
    bool is_arrow = operation->as.binary.op == OP_LESS && after_operator(adviser, operation) == '-';
    if (!is_arrow && operation->as.binary.op != OP_EQUAL)
        return false;
    Span sign = operation->as.binary.op_span;
    sign.end += is_arrow;
    Span value = {sign.end + strspn(adviser->source->text + sign.end, " \t"), expr->span.end};
    diagnostic_note(diagnostic, PHRASE(is_arrow ? MSG_SEM_ARROW_COMPARES : MSG_SEM_EQUAL_COMPARES,
                                       advice_quote(adviser, operation->as.binary.left->span),
                                       advice_quote(adviser, value)));
    /* In `a = b = 0`, the second `=` is in doubt too. */
    advice_edit(diagnostic, operation == expr, sign, ":=");
    assume_all_used(adviser, operation->as.binary.left);
    return true;
}

/* `i + 1` for `i := i + 1`. */
static bool explain_step(Adviser *adviser, Diagnostic *diagnostic, const Expr *expr) {
    if (diagnostic->key != WAR_SEM_EXP_STMT_NO_EFFECT || first_operation(expr) != expr ||
        (expr->as.binary.op != OP_ADD && expr->as.binary.op != OP_SUBTRACT))
        return false;
    Span variable = expr->as.binary.left->span;
    diagnostic_note(diagnostic, PHRASE(MSG_SEM_STORE_IT_BACK, advice_quote(adviser, variable),
                                       advice_quote(adviser, expr->span)));
    advice_suggest_copy(adviser, diagnostic, span_at(variable.start), "", variable, " := ");
    return true;
}

/* `x++` or `x--`, at the start of `expr` and at the end of a line. */
static bool find_increment(const Adviser *adviser, const Expr *expr, Span *increment) {
    const Expr *operation = first_operation(expr);
    if (!operation || (operation->as.binary.op != OP_ADD && operation->as.binary.op != OP_SUBTRACT))
        return false;
    *increment = (Span){expr->span.start, operation->as.binary.op_span.end + 1};
    return after_operator(adviser, operation) == operator_text(operation->as.binary.op)[0] &&
           source_line_of(adviser->source, increment->end) <
               source_line_of(adviser->source, operation->span.end);
}

static bool explain_increment(Adviser *adviser, Diagnostic *diagnostic, const Expr *expr) {
    Span increment;
    if (!find_increment(adviser, expr, &increment))
        return false;
    const Expr *operation = first_operation(expr);
    Span variable = operation->as.binary.left->span;
    const char *sign = operator_text(operation->as.binary.op);
    diagnostic_note(diagnostic,
                    PHRASE(MSG_SEM_WRITE_THE_INCREMENT, advice_quote(adviser, variable), sign));
    diagnostic_fix(diagnostic, (Span){variable.end, increment.end},
                   arena_printf(adviser->arena, " := %s %s 1",
                                source_text(adviser->arena, adviser->source, variable), sign));
    assume_all_used(adviser, operation->as.binary.left);
    return true;
}

/* `x = 2`, `x <- 2`, `x + 1` or `x++`. Tells whether `expr` was one of them. */
static bool explain_statement(Adviser *adviser, Diagnostic *diagnostic, const Expr *expr) {
    Span increment;
    if (!find_increment(adviser, expr, &increment))
        return explain_assignment(adviser, diagnostic, expr) ||
               explain_step(adviser, diagnostic, expr);
    diagnostic->notes.count = 0; /* they advise on an expression that nobody meant to write */
    diagnostic_note_at(diagnostic, increment,
                       PHRASE(MSG_SEM_SIGNS_JOIN_LINES, advice_quote(adviser, increment)));
    return explain_increment(adviser, diagnostic, expr);
}

static void explain_no_effect(Adviser *adviser, Diagnostic *warning, const Expr *expr) {
    char first = adviser->source->text[expr->bare_span.start];
    const char *text = advice_quote(adviser, expr->bare_span);
    if (first == '+' || first == '-')
        diagnostic_note(warning, PHRASE(MSG_SEM_OPERATOR_ENDS_LINE));
    else
        diagnostic_note(warning, PHRASE(MSG_SEM_USE_THE_VALUE, text));
}

/* In `v = {1, 2}`, the error about the list says it all: that `v` is no number only echoes it. */
static void withdraw_error_of_array(Adviser *adviser, const Expr *expr) {
    if (adviser->dialect.pedantic || expr->kind != EXPR_BINARY || expr->as.binary.op != OP_EQUAL ||
        expr->as.binary.right->kind != EXPR_INITIALIZER)
        return;
    adviser_withdraw(adviser, MSG_SEM_WHOLE_ARRAY, expr->as.binary.left->span);
    adviser_withdraw(adviser, MSG_SEM_INDEX_COUNT, expr->as.binary.left->span);
}

/* A statement that only computes a value was nearly always meant as something else. The advice goes
 * to its warning, or else to the error that took the warning's place.
 */
void habit_in_idle_statement(Adviser *adviser, Expr *expr) {
    if (expr->kind == EXPR_CALL)
        return;
    withdraw_error_of_array(adviser, expr);
    Diagnostic *warning = adviser_claim(adviser, MSG_SEM_NO_EFFECT, expr->bare_span);
    Diagnostic *last = warning ? warning : adviser_last_error(adviser, expr->span);
    if (!last || last->edits.count > 0 || last->key == ERR_SEM_VAR_NOT_DECL)
        return;
    if (explain_statement(adviser, last, expr))
        adviser->is_misread = true;
    else if (warning)
        explain_no_effect(adviser, warning, expr);
}

static const Expr *first_leaf(const Expr *expr) {
    expr = expr_as_written(expr);
    return expr->kind == EXPR_BINARY && !expr->parentheses ? first_leaf(expr->as.binary.left)
                                                           : expr;
}

static const Expr *last_leaf(const Expr *expr) {
    expr = expr_as_written(expr);
    if (expr->parentheses)
        return expr;
    if (expr->kind == EXPR_UNARY)
        return last_leaf(expr->as.unary.operand);
    return expr->kind == EXPR_BINARY ? last_leaf(expr->as.binary.right) : expr;
}

static bool is_digits(const Expr *expr) {
    return expr->kind == EXPR_INTEGER && !expr->parentheses;
}

/* Whether only a comma stands between digits that end item `i` and digits that start the next. */
static bool has_decimal_comma(ExprList list, uint32_t i) {
    const Expr *whole = last_leaf(list.items[i]), *fraction = first_leaf(list.items[i + 1]);
    return is_digits(whole) && is_digits(fraction) && whole->span.end + 1 == fraction->span.start;
}

void habit_explain_commas(Adviser *adviser, Diagnostic *error, ExprList list, uint32_t wanted,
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
            diagnostic_note(error, PHRASE(MSG_SEM_DECIMAL_POINT, advice_quote(adviser, whole),
                                          advice_quote(adviser, fraction)));
        advice_edit(error, sure, (Span){whole.end, fraction.start}, ".");
    }
}

static void use_brackets(Diagnostic *error, const Expr *call) {
    ExprList indices = call->as.call.arguments;
    uint32_t from = call->as.call.name.span.end;
    for (uint32_t i = 0; i < indices.count; i++) {
        diagnostic_fix(error, (Span){from, indices.items[i]->span.start}, i == 0 ? "[" : "][");
        from = indices.items[i]->span.end;
    }
    diagnostic_fix(error, (Span){from, call->bare_span.end}, "]");
}

bool habit_explain_parentheses(Adviser *adviser, Diagnostic *error, const Expr *call) {
    Name name = call->as.call.name;
    Symbol *variable = visible_variable(adviser, name.text);
    if (!variable)
        return false;
    uint32_t rank = variable->type.rank, given = call->as.call.arguments.count;
    Message note = rank > 0     ? MSG_SEM_IS_AN_ARRAY
                   : given == 1 ? MSG_SEM_IS_A_FACTOR
                                : MSG_SEM_IS_A_VARIABLE;
    diagnostic_note_at(error, variable->name.span, PHRASE(note, name.text));
    if (rank > 0 && rank == given)
        use_brackets(error, call);
    assume_used(adviser, variable);
    return true;
}

/* Assignments */

static void explain_invalid_target(Adviser *adviser, const Assignment *link, const Expr *target) {
    Diagnostic *error = adviser_claim(adviser, MSG_SEM_INVALID_TARGET, target->bare_span);
    Span increment;
    if (!error || (target->kind == EXPR_CALL && habit_explain_parentheses(adviser, error, target)))
        return;
    if (find_increment(adviser, target, &increment)) {
        error->span = increment;
        diagnostic_reword(error,
                          PHRASE(MSG_SEM_INCREMENT_AS_TARGET, advice_quote(adviser, increment)));
        explain_increment(adviser, error, target);
    } else if (!link->next && link->targets.count == 1 && link->values.count == 1 &&
               link->values.items[0]->kind == EXPR_VARIABLE) {
        diagnostic_note(error, PHRASE(MSG_SEM_SWAP_THE_SIDES,
                                      advice_quote(adviser, link->values.items[0]->span),
                                      advice_quote(adviser, target->bare_span)));
    }
}

static void suggest_braces(Diagnostic *error, Span side, ExprList values) {
    diagnostic_note(error, PHRASE(MSG_SEM_LIST_IN_BRACES));
    diagnostic_suggest(error, (Span){side.start, values.items[0]->span.start}, "{");
    diagnostic_suggest(error, (Span){values.items[values.count - 1]->span.end, side.end}, "}");
}

/* `v := 1, 2, 3` for an array, or `x := 2,5`. */
static void explain_extra_values(Adviser *adviser, Diagnostic *error, const Assignment *link) {
    ExprList values = link->values;
    Span side = span_join(values.items[0]->span, values.items[values.count - 1]->span);
    if (values.count == 1 && values.items[0]->kind == EXPR_TUPLE)
        values = values.items[0]->as.elements;
    Type only = link->targets.count == 1 ? link->targets.items[0]->type : type_scalar(TYPE_ERROR);
    if (only.rank > 0 && values.count > 1)
        suggest_braces(error, side, values);
    else
        habit_explain_commas(adviser, error, values, link->targets.count,
                             only.base == TYPE_REAL && values.count == 2);
}

void habit_in_assignment(Adviser *adviser, const Assignment *link) {
    for (uint32_t i = 0; i < link->targets.count; i++)
        explain_invalid_target(adviser, link, link->targets.items[i]);
    Diagnostic *error = adviser_claim(adviser, MSG_SEM_TARGETS_AND_VALUES, link->span);
    if (error && !link->next)
        explain_extra_values(adviser, error, link);
}
