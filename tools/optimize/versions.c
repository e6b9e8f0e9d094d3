/* Loop versioning. A check is cheap, but it is a way out of the loop, and LLVM neither unrolls nor
 * vectorizes a loop with many. So a counted loop is translated twice:
 *
 *     test ─┬─ no index or sum can go wrong in any turn ── the loop without those checks
 *           └─ otherwise ───────────────────────────────── the loop as it always was
 *
 * The test changes nothing, and a fault can only come from a check that is still there. So the
 * program prints the same and faults at the same turn, whichever copy runs. With --no-checks the
 * gain is that the counter is known not to wrap.
 */
#include <llvm-c/DebugInfo.h>
#include <string.h>

#include "ast/walk.h"
#include "tools/optimize/range.h"

/* What the test will cover. */
typedef struct {
    Loop *loop;
    LIST_OF(const Expr *) operations;
    LIST_OF(const Expr *) variables; /* with at least one index in `indices` */
    GHashTable *indices;
    bool is_complete;       /* no check is left in the fast copy */
    uint32_t statement_end; /* of the statement being visited */
    uint32_t guarded_until; /* the end of the last statement that tests a counter itself */
} Plan;

/* Under `se i > 0`, `v[i - 1]` is fine although its bounds are not. To require them would only send
 * the loop to the slow copy every time.
 */
static bool is_worth_testing(Plan *plan, const Expr *index) {
    Shape shape = shape_of(plan->loop, index);
    bool is_guarded = index->span.start < plan->guarded_until && index->kind != EXPR_VARIABLE;
    return shape == SHAPE_FIXED || (shape == SHAPE_COUNTED && !is_guarded);
}

static void plan_indices(Plan *plan, const Expr *variable) {
    ExprList indices = variable->as.variable.indices;
    for (uint32_t d = 0; d < indices.count; d++) {
        if (is_worth_testing(plan, indices.items[d]))
            g_hash_table_add(plan->indices, indices.items[d]);
        else
            plan->is_complete = false;
    }
    LIST_APPEND(plan->loop->gen->arena, plan->variables, variable);
}

static void plan_operation(Plan *plan, const Expr *expr) {
    Loop *loop = plan->loop;
    if (operator_is_comparison(expr->as.binary.op) && expr != loop->test &&
        (shape_of(loop, expr->as.binary.left) == SHAPE_COUNTED ||
         shape_of(loop, expr->as.binary.right) == SHAPE_COUNTED))
        plan->guarded_until = MAX(plan->guarded_until, plan->statement_end);
    if (!operator_is_arithmetic(expr->as.binary.op) || expr->type.base != TYPE_INTEGER)
        return;
    if (shape_of(loop, expr) == SHAPE_UNKNOWN)
        plan->is_complete = false;
    else
        LIST_APPEND(loop->gen->arena, plan->operations, expr);
}

static bool plan_expr(Walk *walk, Expr *expr) {
    Plan *plan = walk->context;
    switch (expr->kind) {
    case EXPR_VARIABLE:
        if (plan->loop->gen->options->checks)
            plan_indices(plan, expr);
        break;
    case EXPR_BINARY: plan_operation(plan, expr); break;
    case EXPR_INTEGER:
    case EXPR_REAL:
    case EXPR_CALL:
    case EXPR_UNARY:
    case EXPR_TUPLE:
    case EXPR_INITIALIZER:
    case EXPR_CONVERSION:
    case EXPR_CARRIED: break;
    }
    return true;
}

static bool plan_stmt(Walk *walk, Stmt *stmt) {
    ((Plan *)walk->context)->statement_end = stmt->span.end;
    return true;
}

static Plan make_plan(Loop *loop, GHashTable *indices, bool scans) {
    loop->scans = scans;
    g_hash_table_remove_all(loop->shapes);
    g_hash_table_remove_all(indices);
    Plan plan = {.loop = loop, .indices = indices, .is_complete = true};
    Walk walk = {plan_stmt, plan_expr, &plan, 0};
    walk_block(&walk, loop->stmt->as.loop.body);
    plan.statement_end = loop->stmt->span.end;
    walk_expr(&walk, loop->stmt->as.loop.condition);
    return plan;
}

static bool steps_by_one(const Loop *loop) {
    const Expr *update = loop->step->value;
    int32_t stride = 0;
    return update->kind == EXPR_BINARY && update->as.binary.left->kind == EXPR_VARIABLE &&
           constant_fold(update->as.binary.right, &stride) && stride == 1;
}

/* A scan is one more pass over the elements. It pays only if it frees the loop of every check. */
static Plan choose_plan(Loop *loop, GHashTable *indices) {
    if (loop->gen->options->checks && loop->is_straight && steps_by_one(loop)) {
        Plan plan = make_plan(loop, indices, true);
        if (plan.is_complete)
            return plan;
    }
    return make_plan(loop, indices, false);
}

static void generate_test(const Plan *plan, LLVMBasicBlockRef slow) {
    g_autoptr(GHashTable) ranges = g_hash_table_new(NULL, NULL);
    Guard guard = {.loop = plan->loop, .gen = plan->loop->gen, .slow = slow, .ranges = ranges};
    guard_count_turns(&guard);
    for (uint32_t i = 0; i < plan->variables.count; i++) {
        ExprList indices = plan->variables.items[i]->as.variable.indices;
        for (uint32_t d = 0; d < indices.count; d++)
            if (g_hash_table_contains(plan->indices, indices.items[d]))
                guard_index(&guard, plan->variables.items[i], d);
    }
    for (uint32_t i = 0; i < plan->operations.count; i++)
        guard_range(&guard, plan->operations.items[i]);
    guard_branch(&guard);
}

/* The checked copy seldom runs, so LLVM should spend no time on it. What says so is a note on the
 * loop's last branch, in a node that must begin with itself.
 */
static void forbid_unrolling(Generator *gen, LLVMValueRef branch) {
    static const char WISH[] = "llvm.loop.disable_nonforced";
    LLVMMetadataRef wish = LLVMMDStringInContext2(gen->context, WISH, strlen(WISH));
    LLVMMetadataRef fields[] = {LLVMTemporaryMDNode(gen->context, NULL, 0),
                                LLVMMDNodeInContext2(gen->context, &wish, 1)};
    LLVMMetadataRef note = LLVMMDNodeInContext2(gen->context, fields, 2);
    LLVMMetadataReplaceAllUsesWith(fields[0], note);
    LLVMSetMetadata(branch,
                    LLVMGetMDKindIDInContext(gen->context, "llvm.loop", strlen("llvm.loop")),
                    LLVMMetadataAsValue(gen->context, note));
}

static void generate_copy(Optimizer *optimizer, const Stmt *stmt, LLVMBasicBlockRef done) {
    Generator *gen = optimizer->gen;
    generate_repeat(gen, stmt);
    if (!block_is_open(gen))
        return;
    LLVMValueRef exit = LLVMBasicBlockAsValue(LLVMGetInsertBlock(gen->builder));
    if (!optimizer->sure_operations)
        forbid_unrolling(gen, LLVMGetUser(LLVMGetFirstUse(exit)));
    LLVMBuildBr(gen->builder, done);
}

bool optimizer_generate_loop(Optimizer *optimizer, const Stmt *stmt) {
    Generator *gen = optimizer->gen;
    g_autoptr(GHashTable) shapes = g_hash_table_new(NULL, NULL);
    Loop loop = {.gen = gen, .optimizer = optimizer, .stmt = stmt, .shapes = shapes};
    /* A loop that is entered once seldom repays the time to compile it twice. */
    bool runs_once = gen->frame.function == gen->program->entry && gen->frame.loop_depth == 0;
    if (runs_once || !loop_analyze(&loop))
        return false;
    g_autoptr(GHashTable) indices = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) operations = g_hash_table_new(NULL, NULL);
    Plan plan = choose_plan(&loop, indices);
    for (uint32_t i = 0; i < plan.operations.count; i++)
        g_hash_table_add(operations, (void *)plan.operations.items[i]);

    LLVMBasicBlockRef slow = new_block(gen, "repita.verificada"),
                      done = new_block(gen, "repita.junta");
    generate_test(&plan, slow);
    optimizer->sure_operations = operations;
    optimizer->sure_indices = indices;
    generate_copy(optimizer, stmt, done);
    optimizer->sure_operations = optimizer->sure_indices = NULL;
    enter_block(gen, slow);
    generate_copy(optimizer, stmt, done);
    enter_block(gen, done);
    if (!LLVMGetFirstUse(LLVMBasicBlockAsValue(done))) /* the body always returns */
        LLVMBuildUnreachable(gen->builder);
    return true;
}
