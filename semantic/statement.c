/* Statements have no type. Checking one is checking its expressions against what it does with
 * them. `se` and `repita` open no scope, so their blocks need nothing special.
 */
#include "semantic/checker.h"
#include "semantic/messages.def"

static void explain_no_effect(Checker *checker, Diagnostic *warning, const Expr *expr) {
    char first = checker->source->text[expr->span.start];
    const char *text = report_quote(checker, expr->span);
    if (first == '+' || first == '-')
        diagnostic_note(warning, PHRASE(MSG_SEM_OPERATOR_ENDS_LINE, NULL));
    else
        diagnostic_note(warning, PHRASE(MSG_SEM_USE_THE_VALUE, text));
}

/* In `v = {1, 2}`, the error that the list draws says it all. */
static Expr *part_worth_checking(const Checker *checker, Expr *expr) {
    if (checker->dialect.pedantic || expr->kind != EXPR_BINARY || expr->as.binary.op != OP_EQUAL)
        return expr;
    const Expr *left = expr->as.binary.left;
    bool is_known =
        left->kind == EXPR_VARIABLE && scope_lookup_variable(checker, left->as.variable.name.text);
    return is_known && expr->as.binary.right->kind == EXPR_INITIALIZER ? expr->as.binary.right
                                                                       : expr;
}

/* A statement that only computes a value was nearly always meant as something else. */
static void check_idle_statement(Checker *checker, Expr *expr) {
    const Diagnostics *all = checker->diagnostics;
    uint32_t before = all->list.count;
    bool is_sound = check_value(checker, part_worth_checking(checker, expr)) != TYPE_ERROR;
    const Expr *bare = expr;
    if (is_sound)
        report(checker, bare->span, PHRASE(MSG_SEM_NO_EFFECT, report_quote(checker, bare->span)));
    if (all->list.count == before)
        return;
    /* The warning, or else the error that took its place, as in `v = {1, 2}`. */
    Diagnostic *last = all->list.items[all->list.count - 1];
    bool has_own_guess = last->edits.count > 0 || last->key == ERR_SEM_VAR_NOT_DECL;
    if (!has_own_guess && habit_explain_statement(checker, last, expr))
        checker->is_misread = true;
    else if (is_sound)
        explain_no_effect(checker, last, bare);
}

static void check_expression_statement(Checker *checker, Expr *expr) {
    Expr *bare = expr;
    if (bare->kind == EXPR_CALL) {
        check_call(checker, bare);
        set_type(expr, bare->type);
    } else {
        check_idle_statement(checker, expr);
    }
}

static void check_if(Checker *checker, const Stmt *stmt) {
    check_value(checker, stmt->as.branch.condition);
    check_block(checker, stmt->as.branch.then_block);
    check_block(checker, stmt->as.branch.else_block);
}

static void check_repeat(Checker *checker, const Stmt *stmt) {
    check_block(checker, stmt->as.loop.body);
    check_value(checker, stmt->as.loop.condition);
}

static void check_read(Checker *checker, Expr *variable) {
    check_variable_written(checker, variable);
    require_scalar(checker, variable);
}

static Expr *check_result(Checker *checker, Expr *value, BaseType wanted) {
    BaseType given = check_value(checker, value);
    if (given == TYPE_INTEGER && wanted == TYPE_REAL)
        pitfall_check_quotient(checker, value);
    if (given != TYPE_REAL || wanted == TYPE_REAL)
        return convert_silently(checker, value, wanted);
    const Function *function = checker->function;
    Diagnostic *error = report(
        checker, value->span,
        PHRASE(MSG_SEM_RETURN_NARROWS, function->name.text, report_quote(checker, value->span)));
    diagnostic_note_at(error, function->header, PHRASE(MSG_SEM_WIDEN_THE_RESULT, NULL));
    return value;
}

static void report_return_without_result(Checker *checker, const Stmt *stmt) {
    const Function *function = checker->function;
    const char *name = function->name.text;
    bool is_real = stmt->as.results.items[0]->type.base == TYPE_REAL;
    const char *type = base_type_name(is_real ? TYPE_REAL : TYPE_INTEGER);
    Diagnostic *error = report(checker, stmt->span, PHRASE(MSG_SEM_RETURN_WITHOUT_RESULT, name));
    diagnostic_note_at(error, function->header, PHRASE(MSG_SEM_ADD_RESULT_TYPE, name, type));
    if (stmt->as.results.count == 1)
        diagnostic_suggest(error, span_at(function->header.start),
                           arena_printf(checker->arena, "%s ", type));
}

static void report_result_count(Checker *checker, const Stmt *stmt) {
    const Function *function = checker->function;
    uint32_t wanted = function->results.count;
    Phrase phrase = PHRASE(MSG_SEM_RETURN_COUNT, function->name.text,
                           report_count(checker, wanted, MSG_SEM_ONE_VALUE, MSG_SEM_MANY_VALUES),
                           phrase_number(checker->arena, stmt->as.results.count));
    Diagnostic *error = report(checker, stmt->span, phrase);
    report_declaration(checker, error, function->symbol);
    if (function->results.items[0] == TYPE_REAL)
        habit_explain_commas(checker, error, stmt->as.results, wanted, false);
}

static void check_return(Checker *checker, const Stmt *stmt) {
    checker->has_return = true;
    BaseTypeList wanted = checker->function->results;
    ExprList values = stmt->as.results;
    if (values.count == wanted.count) {
        for (uint32_t i = 0; i < values.count; i++)
            values.items[i] = check_result(checker, values.items[i], wanted.items[i]);
        return;
    }
    check_leftovers(checker, values);
    if (wanted.count == 0)
        report_return_without_result(checker, stmt);
    else if (!count_is_unknown(values))
        report_result_count(checker, stmt);
}

static void check_statement(Checker *checker, Stmt *stmt) {
    checker->statement = stmt;
    switch (stmt->kind) {
    case STMT_EXPRESSION: check_expression_statement(checker, stmt->as.expr); break;
    case STMT_ASSIGNMENT: check_assignment(checker, stmt->as.assignment); break;
    case STMT_DECLARATION: check_declaration(checker, &stmt->as.declaration); break;
    case STMT_IF: check_if(checker, stmt); break;
    case STMT_REPEAT: check_repeat(checker, stmt); break;
    case STMT_READ: check_read(checker, stmt->as.expr); break;
    case STMT_WRITE: check_value(checker, stmt->as.expr); break;
    case STMT_RETURN: check_return(checker, stmt); break;
    case STMT_FUNCTION: check_function(checker, stmt->as.function); break;
    }
}

void check_block(Checker *checker, StmtList block) {
    for (uint32_t i = 0; i < block.count; i++)
        check_statement(checker, block.items[i]);
}
