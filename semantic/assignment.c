/* Assignment has many forms, and this file reduces them to one: a list of variables, and one value
 * of the right type for each.
 *
 *     (a, b) := (x, y)    a side that is one tuple stands for its elements
 *     a, b := f()         each value is carried from a result of the call
 *     a := b := x         each value is carried from a target of the next link
 */
#include "ast/build.h"
#include "semantic/checker.h"

/* Conversions */

/* The course has one key for each kind of thing that `:=` converts. */
static Message conversion_warning(const Expr *origin) {
    if (origin->kind == EXPR_VARIABLE)
        return MSG_SEM_CONVERTS_VARIABLE;
    if (origin->kind == EXPR_CALL)
        return MSG_SEM_CONVERTS_RESULT;
    return expr_is_literal(origin) ? MSG_SEM_CONVERTS_NUMBER : MSG_SEM_CONVERTS_EXPRESSION;
}

/* `origin` is where the user sees `value` come from: itself, or the call or link that carries it.
 */
static Expr *convert_assigned(Checker *checker, Expr *value, const Expr *origin,
                              const Expr *target) {
    BaseType to = target->type.base;
    Expr *converted = convert(checker, value, to);
    if (converted != value)
        report_conversion(checker, value->span, to,
                          PHRASE(conversion_warning(origin), report_quote(checker, value->span),
                                 base_type_name(value->type.base), base_type_name(to),
                                 report_quote(checker, target->bare_span)));
    return converted;
}

/* Initializers. One such as `{{1, 2}, {3}}` has no type of its own: it takes that of its target,
 * and each pair of braces inside it fills one dimension less. A scalar is filled as if it were an
 * array of one element.
 */

/* One target being filled. It draws each of the two diagnostics at most once. */
typedef struct {
    const Expr *target;
    const Expr *too_deep; /* the first braces that stand where a number should */
    const Expr *excess;   /* the first element that does not fit */
    uint32_t given, room; /* of the braces that hold `excess` */
} Filling;

/* How many elements fit in the part of the target that has `rank` dimensions; 0 if unknown. */
static uint32_t room_in(const Expr *target, uint32_t rank) {
    const Symbol *symbol = target->as.variable.symbol;
    return rank == 0 ? 1 : (uint32_t)symbol->sizes[symbol->type.rank - rank];
}

static void fill(Checker *checker, Filling *filling, Expr *initializer, Type type);

/* Checks one element of braces that fill a `type`, and gives what takes its place. */
static Expr *check_element(Checker *checker, Filling *filling, Expr *element, Type type) {
    if (type.rank > 1) {
        /* A number where a row is expected stands for {number}. */
        if (element->kind != EXPR_INITIALIZER)
            element = ast_initializer(checker->arena, element->span,
                                      ast_exprs(checker->arena, NO_EXPRS, element));
        fill(checker, filling, element, (Type){type.base, type.rank - 1});
        return element;
    }
    if (element->kind != EXPR_INITIALIZER) {
        check_value(checker, element);
        return convert_assigned(checker, element, element, filling->target);
    }
    if (!filling->too_deep)
        filling->too_deep = element;
    check_leftovers(checker, element->as.elements);
    return element;
}

static void fill(Checker *checker, Filling *filling, Expr *initializer, Type type) {
    initializer->type = type;
    ExprList elements = initializer->as.elements;
    uint32_t room = room_in(filling->target, type.rank);
    for (uint32_t i = 0; i < elements.count; i++) {
        if (room > 0 && i == room && !filling->excess) {
            filling->excess = elements.items[i];
            filling->given = elements.count;
            filling->room = room;
        }
        elements.items[i] = check_element(checker, filling, elements.items[i], type);
    }
}

static Diagnostic *report_too_deep(Checker *checker, const Filling *filling) {
    return report(checker, filling->too_deep->bare_span,
                  PHRASE(MSG_SEM_INITIALIZER_TOO_DEEP,
                         report_quote(checker, filling->too_deep->bare_span),
                         report_quote(checker, filling->target->bare_span)));
}

static Diagnostic *warn_of_excess(Checker *checker, const Filling *filling) {
    return report(checker, filling->excess->span,
                  PHRASE(MSG_SEM_INITIALIZER_EXCESS,
                         report_quote(checker, filling->target->bare_span),
                         phrase_number(checker->arena, filling->given),
                         phrase_number(checker->arena, filling->room)));
}

static void check_initializer(Checker *checker, Expr *initializer, const Expr *target) {
    if (target->type.base == TYPE_ERROR) {
        check_leftovers(checker, initializer->as.elements);
        return;
    }
    Filling filling = {.target = target};
    fill(checker, &filling, initializer, target->type);
    const Symbol *symbol = target->as.variable.symbol;
    if (filling.too_deep)
        report_declaration(checker, report_too_deep(checker, &filling), symbol);
    else if (filling.excess)
        report_declaration(checker, warn_of_excess(checker, &filling), symbol);
}

/* Targets */

/* A side that is one tuple stands for its elements. */
static ExprList without_tuple(ExprList side) {
    return side.count == 1 && side.items[0]->kind == EXPR_TUPLE ? side.items[0]->as.elements : side;
}

static void reject_target(Checker *checker, Expr *target) {
    Message message = target->kind == EXPR_TUPLE ? MSG_SEM_STRAY_TUPLE : MSG_SEM_INVALID_TARGET;
    report(checker, target->bare_span, PHRASE(message, report_quote(checker, target->bare_span)));
    scope_mark_all_used(checker, target);
}

static void check_targets(Checker *checker, Assignment *link, bool is_leftmost) {
    link->targets = without_tuple(link->targets);
    for (uint32_t i = 0; i < link->targets.count; i++) {
        Expr *target = link->targets.items[i];
        if (target->kind != EXPR_VARIABLE) {
            reject_target(checker, target);
        } else if (check_variable_written(checker, target).rank > 0 && !is_leftmost) {
            report(checker, target->bare_span,
                   PHRASE(MSG_SEM_ARRAY_IN_CHAIN, report_quote(checker, target->bare_span)));
            target->type = ERROR_TYPE;
        }
    }
}

/* Values */

/* `sources` give `values` values, which is not one for each target. Reports nothing, and gives
 * NULL, if an earlier error explains the difference. */
static Diagnostic *report_value_count(Checker *checker, const Assignment *link, ExprList sources,
                                      uint32_t values) {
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
            report(checker, target->bare_span,
                   PHRASE(MSG_SEM_ARRAY_AS_TARGET, report_quote(checker, target->bare_span)));
        report_declaration(checker, error, target->as.variable.symbol);
        return value;
    }
    require_scalar(checker, value);
    return convert_assigned(checker, value, origin, target);
}

/* Appends to the values of `link` one that comes from `origin`. */
static void carry(Checker *checker, Assignment *link, const Expr *origin, Type type) {
    uint32_t i = link->values.count;
    Expr *value = ast_carried(checker->arena, origin->bare_span, i, type);
    value = fit_to_target(checker, value, origin, link->targets.items[i]);
    LIST_APPEND(checker->arena, link->values, value);
}

static void take_from_next_link(Checker *checker, Assignment *link) {
    ExprList stored = link->next->targets;
    if (stored.count != link->targets.count) {
        report_value_count(checker, link, stored, stored.count);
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
        Diagnostic *error = report_value_count(checker, link, link->values, results.count);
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
    if (value->kind == EXPR_INITIALIZER) {
        check_initializer(checker, value, target);
        return value;
    }
    check_expression(checker, value);
    return fit_to_target(checker, value, value, target);
}

static void take_from_list(Checker *checker, Assignment *link) {
    ExprList values = without_tuple(link->values);
    if (values.count != link->targets.count) {
        check_leftovers(checker, values);
        report_value_count(checker, link, values, values.count);
        return;
    }
    for (uint32_t i = 0; i < values.count; i++)
        values.items[i] = check_assigned_value(checker, values.items[i], link->targets.items[i]);
    link->values = values;
}

/* The call with several results that is the whole of `side`, or NULL. */
static Expr *call_with_several_results(const Checker *checker, ExprList side) {
    Expr *only = side.count == 1 ? side.items[0] : NULL;
    if (!only || only->kind != EXPR_CALL)
        return NULL;
    const Symbol *callee = scope_lookup_function(checker, only->as.call.name.text);
    return callee && callee->function->results.count > 1 ? only : NULL;
}

/* A chain runs from right to left, so each link needs the types of the one after it. */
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
