/* Assignment has many forms, and this file reduces them to one: a list of variables, and one value
 * of the right type for each.
 *
 *     (a, b) := (x, y)    a side that is one tuple stands for its elements
 *     a, b := f()         each value is carried from a result of the call
 *     a := b := x         each value is carried from a target of the next link
 */
#include "ast/build.h"
#include "semantic/checker.h"
#include "semantic/messages.def"

static ExprList without_tuple(ExprList side) {
    if (side.count != 1)
        return side;
    const Expr *only = side.items[0];
    return only->kind == EXPR_TUPLE ? only->as.elements : side;
}

static void explain_invalid_target(Checker *checker, Diagnostic *error, const Assignment *link,
                                   const Expr *target) {
    if (target->kind == EXPR_CALL && habit_explain_parentheses(checker, error, target))
        return;
    if (link->targets.count == 1 && link->values.count == 1 &&
        link->values.items[0]->kind == EXPR_VARIABLE)
        diagnostic_note(error, PHRASE(MSG_SEM_SWAP_THE_SIDES,
                                      report_quote(checker, link->values.items[0]->span),
                                      report_quote(checker, target->span)));
}

static void reject_target(Checker *checker, const Assignment *link, Expr *target) {
    const char *text = report_quote(checker, target->span);
    Span increment;
    if (target->kind == EXPR_TUPLE)
        report(checker, target->span, PHRASE(MSG_SEM_STRAY_TUPLE, text));
    else if (habit_find_increment(checker, target, &increment))
        habit_explain_increment(
            checker,
            report(checker, increment,
                   PHRASE(MSG_SEM_INCREMENT_AS_TARGET, report_quote(checker, increment))),
            target);
    else
        explain_invalid_target(checker,
                               report(checker, target->span, PHRASE(MSG_SEM_INVALID_TARGET, text)),
                               link, target);
    usage_excuse(checker, target);
}

static void check_targets(Checker *checker, Assignment *link, bool is_leftmost) {
    link->targets = without_tuple(link->targets);
    for (uint32_t i = 0; i < link->targets.count; i++) {
        Expr *target = link->targets.items[i];
        link->targets.items[i] = target;
        if (target->kind != EXPR_VARIABLE) {
            reject_target(checker, link, target);
        } else if (check_variable_written(checker, target).rank > 0 && !is_leftmost) {
            report(checker, target->span,
                   PHRASE(MSG_SEM_ARRAY_IN_CHAIN, report_quote(checker, target->span)));
            target->type = ERROR_TYPE;
        }
    }
}

/* Gives NULL, and reports nothing, if an earlier error explains the difference. */
static Diagnostic *report_value_count(Checker *checker, const Assignment *link, uint32_t values) {
    ExprList sources = link->next ? link->next->targets : link->values;
    if (count_is_unknown(link->targets) || count_is_unknown(sources))
        return NULL;
    uint32_t targets = link->targets.count;
    return report(checker, link->span,
                  PHRASE(MSG_SEM_TARGETS_AND_VALUES,
                         report_count(checker, targets, MSG_SEM_ONE_TARGET, MSG_SEM_MANY_TARGETS),
                         report_count(checker, values, MSG_SEM_ONE_VALUE, MSG_SEM_MANY_VALUES)));
}

/* Gives the checked `value`, which is no initializer, fit to be stored in `target`. */
static Expr *fit_to_target(Checker *checker, Expr *value, const Expr *origin, const Expr *target) {
    if (target->type.base == TYPE_ERROR || value->type.base == TYPE_ERROR)
        return value;
    if (target->type.rank > 0) {
        Diagnostic *error =
            report(checker, target->span,
                   PHRASE(MSG_SEM_ARRAY_AS_TARGET, report_quote(checker, target->span)));
        report_declaration(checker, error, target->as.variable.symbol);
        return value;
    }
    require_scalar(checker, value);
    return convert_assigned(checker, value, origin, target);
}

/* Appends to the values of `link` one that comes from `origin`. */
static void carry(Checker *checker, Assignment *link, const Expr *origin, Type type) {
    uint32_t i = link->values.count;
    Expr *value = ast_carried(checker->arena, origin->span, i, type);
    value = fit_to_target(checker, value, origin, link->targets.items[i]);
    LIST_APPEND(checker->arena, link->values, value);
}

static void take_from_next_link(Checker *checker, Assignment *link) {
    ExprList stored = link->next->targets;
    if (stored.count != link->targets.count) {
        report_value_count(checker, link, stored.count);
        return;
    }
    for (uint32_t i = 0; i < stored.count; i++)
        carry(checker, link, stored.items[i], stored.items[i]->type);
}

static void take_from_call(Checker *checker, Assignment *link, Expr *call) {
    const Function *callee = check_call(checker, call);
    if (!callee)
        return;
    BaseTypeList results = callee->results;
    if (results.count != link->targets.count) {
        Diagnostic *error = report_value_count(checker, link, results.count);
        if (error)
            report_declaration(checker, error, callee->symbol);
        return;
    }
    link->call = call;
    link->values = NO_EXPRS;
    for (uint32_t i = 0; i < results.count; i++)
        carry(checker, link, call, type_scalar(results.items[i]));
}

static Expr *check_assigned_value(Checker *checker, Expr *value, const Expr *target) {
    Expr *bare = value;
    if (bare->kind == EXPR_INITIALIZER) {
        check_initializer(checker, bare, target);
        return bare;
    }
    check_expression(checker, value);
    return fit_to_target(checker, value, value, target);
}

static void suggest_braces(Diagnostic *error, Span side, ExprList values) {
    diagnostic_note(error, PHRASE(MSG_SEM_LIST_IN_BRACES, NULL));
    diagnostic_suggest(error, (Span){side.start, values.items[0]->span.start}, "{");
    diagnostic_suggest(error, (Span){values.items[values.count - 1]->span.end, side.end}, "}");
}

/* `side` is the place of the values, with the parentheses that a tuple has. */
static void reject_values(Checker *checker, const Assignment *link, Span side) {
    check_leftovers(checker, link->values);
    Diagnostic *error = report_value_count(checker, link, link->values.count);
    if (!error)
        return;
    Type only = link->targets.count == 1 ? link->targets.items[0]->type : ERROR_TYPE;
    if (only.rank > 0)
        suggest_braces(error, side, link->values);
    else
        habit_explain_commas(checker, error, link->values, link->targets.count,
                             only.base == TYPE_REAL && link->values.count == 2);
}

static void take_from_list(Checker *checker, Assignment *link) {
    Span side =
        span_join(link->values.items[0]->span, link->values.items[link->values.count - 1]->span);
    link->values = without_tuple(link->values);
    ExprList values = link->values;
    if (values.count != link->targets.count) {
        reject_values(checker, link, side);
        return;
    }
    for (uint32_t i = 0; i < values.count; i++)
        values.items[i] = check_assigned_value(checker, values.items[i], link->targets.items[i]);
}

/* The call with several results that is the whole of `side`, or NULL. */
static Expr *call_with_several_results(const Checker *checker, ExprList side) {
    Expr *only = side.count == 1 ? side.items[0] : NULL;
    if (!only || only->kind != EXPR_CALL)
        return NULL;
    const Symbol *callee = scope_lookup_function(checker, only->as.call.name.text);
    return callee && callee->function->results.count > 1 ? only : NULL;
}

static void check_link(Checker *checker, Assignment *link, bool is_leftmost) {
    check_targets(checker, link, is_leftmost);
    Expr *call = call_with_several_results(checker, link->values);
    if (link->next) {
        check_link(checker, link->next, false);
        take_from_next_link(checker, link);
    } else if (call) {
        take_from_call(checker, link, call);
    } else {
        take_from_list(checker, link);
    }
}

void check_assignment(Checker *checker, Assignment *assignment) {
    check_link(checker, assignment, true);
}
