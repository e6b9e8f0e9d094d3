/* An initializer, such as `{{1, 2}, {3}}`, has no type of its own: it takes that of its target,
 * and each pair of braces inside it fills one dimension less. A scalar is filled as if it were an
 * array of one element.
 */
#include "ast/build.h"
#include "semantic/checker.h"
#include "semantic/messages.def"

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
    return report(checker, filling->too_deep->span,
                  PHRASE(MSG_SEM_INITIALIZER_TOO_DEEP,
                         report_quote(checker, filling->too_deep->span),
                         report_quote(checker, filling->target->span)));
}

static Diagnostic *warn_of_excess(Checker *checker, const Filling *filling) {
    return report(checker, filling->excess->span,
                  PHRASE(MSG_SEM_INITIALIZER_EXCESS, report_quote(checker, filling->target->span),
                         phrase_number(checker->arena, filling->given),
                         phrase_number(checker->arena, filling->room)));
}

void check_initializer(Checker *checker, Expr *initializer, const Expr *target) {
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
