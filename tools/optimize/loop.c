/* Finding a counted loop: one that adds a fixed step to a variable at every turn, and ends when the
 * variable reaches a fixed limit. It may also end sooner.
 */
#include "tools/optimize/loop.h"

#include "ast/walk.h"

/* A larger loop gains little from losing its checks, and takes long to compile twice. */
enum { MOST_NODES = 500 };

bool is_variable(const Expr *expr, const Symbol *symbol) {
    return expr->kind == EXPR_VARIABLE && expr->as.variable.symbol == symbol;
}

typedef void TargetVisitor(Walk *walk, const Stmt *stmt, const Expr *target, const Expr *value);

static void for_each_assigned(Walk *walk, const Stmt *stmt, const Assignment *link,
                              TargetVisitor *visit) {
    bool is_plain =
        stmt->kind == STMT_ASSIGNMENT && !link->next && !link->call && link->targets.count == 1;
    for (; link; link = link->next)
        for (uint32_t i = 0; i < link->targets.count; i++)
            visit(walk, stmt, link->targets.items[i], is_plain ? link->values.items[0] : NULL);
}

/* Visits all that `stmt` itself changes. The walk reaches the statements inside it. */
static void for_each_target(Walk *walk, const Stmt *stmt, TargetVisitor *visit) {
    switch (stmt->kind) {
    case STMT_ASSIGNMENT: for_each_assigned(walk, stmt, stmt->as.assignment, visit); break;
    case STMT_DECLARATION:
        for (uint32_t i = 0; i < stmt->as.declaration.variables.count; i++)
            visit(walk, stmt, stmt->as.declaration.variables.items[i], NULL);
        for_each_assigned(walk, stmt, stmt->as.declaration.initial, visit);
        break;
    case STMT_READ: visit(walk, stmt, stmt->as.expr, NULL); break;
    case STMT_EXPRESSION:
    case STMT_IF:
    case STMT_REPEAT:
    case STMT_WRITE:
    case STMT_RETURN:
    case STMT_FUNCTION: break;
    }
}

/* Globals */

static void mark_changed(Walk *walk, const Stmt *stmt, const Expr *target, const Expr *value) {
    (void)stmt;
    (void)value;
    const Symbol *symbol = target->as.variable.symbol;
    ((bool *)walk->context)[symbol->index] = symbol->kind == SYMBOL_GLOBAL;
}

static bool mark_targets(Walk *walk, Stmt *stmt) {
    for_each_target(walk, stmt, mark_changed);
    return true;
}

/* Only `principal` may call `principal`, so what it alone assigns is usually safe from calls. */
bool *find_globals_changed_by_calls(Generator *gen) {
    bool *changed = arena_alloc(gen->arena, gen->program->symbols.count * sizeof *changed);
    for (uint32_t i = 0; i < gen->program->items.count; i++) {
        Stmt *item = gen->program->items.items[i];
        if (item->kind == STMT_FUNCTION &&
            (item->as.function != gen->program->entry || item->as.function->is_recursive))
            walk_stmt(&(Walk){.visit_stmt = mark_targets, .context = changed}, item);
    }
    return changed;
}

/* What the loop does */

typedef struct {
    Loop *loop;
    uint32_t nodes;
    bool is_unfit; /* it holds a loop, spends its time on input or output, or resizes an array */
    bool has_array;
} Survey;

static void add_write(Walk *walk, const Stmt *stmt, const Expr *target, const Expr *value) {
    Survey *survey = walk->context;
    survey->is_unfit |= stmt->kind == STMT_DECLARATION && target->as.variable.symbol->type.rank > 0;
    Write write = {target, value, stmt->span, .every_turn = walk->depth == 0};
    LIST_APPEND(survey->loop->gen->arena, survey->loop->writes, write);
}

/* The bounds assume that each statement runs at most once in a turn. One that can run its body
 * again must make the loop unfit, or checks that are needed would be dropped.
 */
static bool survey_stmt(Walk *walk, Stmt *stmt) {
    Survey *survey = walk->context;
    switch (stmt->kind) {
    case STMT_EXPRESSION:
    case STMT_ASSIGNMENT:
    case STMT_DECLARATION:
    case STMT_IF: break;
    case STMT_RETURN: survey->loop->is_straight = false; break;
    case STMT_REPEAT:
    case STMT_READ:
    case STMT_WRITE:
    case STMT_FUNCTION: survey->is_unfit = true; break;
    }
    survey->is_unfit |= ++survey->nodes > MOST_NODES;
    if (survey->is_unfit)
        return false;
    for_each_target(walk, stmt, add_write);
    return true;
}

/* The bounds also assume that no expression changes a variable, unless it is a call. */
static bool survey_expr(Walk *walk, Expr *expr) {
    Survey *survey = walk->context;
    switch (expr->kind) {
    case EXPR_CALL: survey->loop->calls = true; break;
    case EXPR_VARIABLE: survey->has_array |= expr->as.variable.indices.count > 0; break;
    case EXPR_INTEGER:
    case EXPR_REAL:
    case EXPR_UNARY:
    case EXPR_BINARY:
    case EXPR_TUPLE:
    case EXPR_INITIALIZER:
    case EXPR_CONVERSION:
    case EXPR_CARRIED: break;
    }
    survey->is_unfit |= ++survey->nodes > MOST_NODES;
    return !survey->is_unfit;
}

uint32_t loop_writes_to(const Loop *loop, const Symbol *symbol, const Write **write) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < loop->writes.count; i++) {
        if (loop->writes.items[i].target->as.variable.symbol == symbol) {
            *write = &loop->writes.items[i];
            count++;
        }
    }
    return count;
}

bool write_accumulates(const Write *write) {
    const Expr *expr = write->value;
    while (expr && expr->kind == EXPR_BINARY &&
           (expr->as.binary.op == OP_ADD || expr->as.binary.op == OP_SUBTRACT))
        expr = expr->as.binary.left;
    return expr && is_variable(expr, write->target->as.variable.symbol);
}

/* The counter */

static const Operator MIRRORED[] = {[OP_LESS] = OP_GREATER,
                                    [OP_GREATER] = OP_LESS,
                                    [OP_EQUAL] = OP_EQUAL,
                                    [OP_NOT_EQUAL] = OP_NOT_EQUAL,
                                    [OP_LESS_EQUAL] = OP_GREATER_EQUAL,
                                    [OP_GREATER_EQUAL] = OP_LESS_EQUAL};
static const Operator NEGATED[] = {
    [OP_LESS] = OP_GREATER_EQUAL, [OP_GREATER] = OP_LESS_EQUAL, [OP_EQUAL] = OP_NOT_EQUAL,
    [OP_NOT_EQUAL] = OP_EQUAL,    [OP_LESS_EQUAL] = OP_GREATER, [OP_GREATER_EQUAL] = OP_LESS};

static bool try_counter(Loop *loop, const Expr *counter, Operator relation, const Expr *limit) {
    const Write *step = NULL;
    if (counter->kind != EXPR_VARIABLE || counter->as.variable.indices.count > 0 ||
        relation == OP_NOT_EQUAL || loop_writes_to(loop, counter->as.variable.symbol, &step) != 1 ||
        !write_accumulates(step) || shape_of(loop, counter) != SHAPE_COUNTED ||
        shape_of(loop, limit) != SHAPE_FIXED)
        return false;
    const Expr *update = step->value;
    bool subtracts = update->kind == EXPR_BINARY && update->as.binary.op == OP_SUBTRACT;
    loop->step = step;
    loop->limit = limit;
    loop->relation = relation;
    loop->counts_down =
        relation == OP_EQUAL ? subtracts : relation == OP_LESS || relation == OP_LESS_EQUAL;
    return true;
}

/* Looks in `condition` for a comparison that is enough to end the loop. */
static bool find_test(Loop *loop, const Expr *condition, bool negated) {
    if (condition->kind == EXPR_UNARY && condition->as.unary.op == OP_NOT)
        return find_test(loop, condition->as.unary.operand, !negated);
    if (condition->kind != EXPR_BINARY)
        return false;
    Operator op = condition->as.binary.op;
    const Expr *left = condition->as.binary.left, *right = condition->as.binary.right;
    if (op == (negated ? OP_AND : OP_OR)) {
        loop->is_straight = false;
        return find_test(loop, left, negated) || find_test(loop, right, negated);
    }
    if (!operator_is_comparison(op))
        return false;
    op = negated ? NEGATED[op] : op;
    loop->test = condition;
    return try_counter(loop, left, op, right) || try_counter(loop, right, MIRRORED[op], left);
}

bool loop_analyze(Loop *loop) {
    Survey survey = {.loop = loop};
    Walk walk = {survey_stmt, survey_expr, &survey, 0};
    loop->is_straight = true;
    walk_block(&walk, loop->stmt->as.loop.body);
    walk_expr(&walk, loop->stmt->as.loop.condition);
    loop->is_straight &= !loop->calls;
    return !survey.is_unfit && survey.has_array &&
           find_test(loop, loop->stmt->as.loop.condition, false);
}
