/* A requirement that fails may leave nonsense in later bounds, which does no harm: the test fails
 * anyway. Only before it reads memory or divides must the test stop and branch.
 */
#include "tools/optimize/range.h"

#include "base/bug.h"

/* Below this, scanning an array costs more than the checks that it saves. */
enum { LEAST_TURNS_TO_SCAN = 24 };

static void require(Guard *guard, LLVMValueRef left, LLVMIntPredicate relation,
                    LLVMValueRef right) {
    LLVMBuilderRef builder = guard->gen->builder;
    LLVMValueRef holds = LLVMBuildICmp(builder, relation, left, right, "cabe");
    guard->holds = guard->holds ? LLVMBuildAnd(builder, guard->holds, holds, "seguro") : holds;
}

void guard_branch(Guard *guard) {
    if (!guard->holds)
        return;
    LLVMBasicBlockRef next = new_block(guard->gen, "repita.segura");
    LLVMBuildCondBr(guard->gen->builder, guard->holds, next, guard->slow);
    enter_block(guard->gen, next);
    guard->holds = NULL;
}

/* Interval arithmetic */

static Range exactly(LLVMValueRef value) {
    return (Range){value, value};
}

static LLVMValueRef wide(Generator *gen, LLVMValueRef value) {
    return LLVMBuildSExt(gen->builder, value, gen->i64, "largo");
}

static LLVMValueRef extreme(Generator *gen, LLVMIntPredicate order, LLVMValueRef first,
                            LLVMValueRef second) {
    LLVMValueRef first_wins = LLVMBuildICmp(gen->builder, order, first, second, "vence");
    return LLVMBuildSelect(gen->builder, first_wins, first, second, "extremo");
}

static Range pairwise(Generator *gen, LLVMOpcode op, Range left, Range right) {
    LLVMValueRef low = LLVMBuildBinOp(gen->builder, op, left.low, right.low, "minimo");
    if (left.low == left.high && right.low == right.high)
        return exactly(low);
    return (Range){low, LLVMBuildBinOp(gen->builder, op, left.high, right.high, "maximo")};
}

static Range reversed(Range range) {
    return (Range){range.high, range.low};
}

static Range multiply(Generator *gen, Range left, Range right) {
    int64_t factor;
    if (left.low == left.high && is_known(left.low, &factor))
        return pairwise(gen, LLVMMul, left, factor < 0 ? reversed(right) : right);
    if (right.low == right.high && is_known(right.low, &factor))
        return multiply(gen, right, left);
    Range one = pairwise(gen, LLVMMul, left, right);
    if (one.low == one.high)
        return one;
    Range other = pairwise(gen, LLVMMul, left, reversed(right)), product = exactly(one.low);
    LLVMValueRef corners[] = {one.high, other.low, other.high};
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++) {
        product.low = extreme(gen, LLVMIntSLT, product.low, corners[i]);
        product.high = extreme(gen, LLVMIntSGT, product.high, corners[i]);
    }
    return product;
}

/* A divisor is always a positive literal. */
static Range apply(Generator *gen, Operator op, Range left, Range right) {
    switch (op) {
    case OP_ADD: return pairwise(gen, LLVMAdd, left, right);
    case OP_SUBTRACT: return pairwise(gen, LLVMSub, left, reversed(right));
    case OP_MULTIPLY: return multiply(gen, left, right);
    case OP_DIVIDE: return pairwise(gen, LLVMSDiv, left, right);
    case OP_LESS:
    case OP_GREATER:
    case OP_EQUAL:
    case OP_NOT_EQUAL:
    case OP_LESS_EQUAL:
    case OP_GREATER_EQUAL:
    case OP_AND:
    case OP_OR:
    case OP_NOT: break;
    }
    internal_error("shape.c let through an operator that has no bounds");
}

static Range require_integer(Guard *guard, Range range) {
    require(guard, range.low, LLVMIntSGE, constant_i64(guard->gen, INT32_MIN));
    require(guard, range.high, LLVMIntSLE, constant_i64(guard->gen, INT32_MAX));
    return range;
}

/* Scalars */

static LLVMValueRef load(Generator *gen, const Place *place) {
    return wide(gen, place_load(gen, place));
}

static LLVMValueRef value_before_loop(Generator *gen, const Symbol *symbol) {
    Place place = place_of_symbol(gen, symbol);
    return load(gen, &place);
}

/* What `x + a - b` adds to `x`. */
static Range range_of_terms(Guard *guard, const Expr *sum) {
    if (sum->kind != EXPR_BINARY)
        return exactly(constant_i64(guard->gen, 0));
    Range others = range_of_terms(guard, sum->as.binary.left);
    Range term = guard_range(guard, sum->as.binary.right);
    return require_integer(guard, apply(guard->gen, sum->as.binary.op, others, term));
}

/* How many times `write` has run, when the loop comes to `use`. What follows the counter's test is
 * evaluated only if the test failed, so never in the last turn.
 */
static Range times_run(Guard *guard, const Write *write, const Expr *use) {
    Generator *gen = guard->gen;
    LLVMValueRef zero = constant_i64(gen, 0), one = constant_i64(gen, 1);
    if (use->span.start < write->span.end || use->span.start >= guard->loop->test->span.end)
        return (Range){zero, LLVMBuildSub(gen->builder, guard->turns, one, "anteriores")};
    return (Range){write->every_turn ? one : zero, guard->turns};
}

static Range range_of_scalar(Guard *guard, const Expr *variable) {
    Generator *gen = guard->gen;
    const Symbol *symbol = variable->as.variable.symbol;
    const Write *write = NULL;
    if (loop_writes_to(guard->loop, symbol, &write) == 0)
        return exactly(value_before_loop(gen, symbol));
    if (!write_accumulates(write))
        return guard_range(guard, write->value);
    Range terms = range_of_terms(guard, write->value);
    Range added = multiply(gen, terms, times_run(guard, write, variable));
    return require_integer(guard,
                           apply(gen, OP_ADD, exactly(value_before_loop(gen, symbol)), added));
}

/* Elements */

Range guard_index(Guard *guard, const Expr *variable, uint32_t dimension) {
    Generator *gen = guard->gen;
    Range index = guard_range(guard, variable->as.variable.indices.items[dimension]);
    Place array = place_of_symbol(gen, variable->as.variable.symbol);
    require(guard, index.low, LLVMIntSGE, constant_i64(gen, 0));
    require(guard, index.high, LLVMIntSLT, wide(gen, array.sizes[dimension]));
    return index;
}

/* Elements side by side in memory. */
typedef struct {
    Place first;
    LLVMValueRef count;
} Extent;

/* All that the first `count` indices of `variable` can name. Only the last of them may vary. */
static Extent extent_of(Guard *guard, const Expr *variable, uint32_t count) {
    Generator *gen = guard->gen;
    Place place = place_of_symbol(gen, variable->as.variable.symbol);
    Range index = exactly(constant_i64(gen, 0));
    for (uint32_t d = 0; d < count; d++) {
        index = guard_index(guard, variable, d);
        guard_branch(guard);
        place = place_at(gen, &place, LLVMBuildTrunc(gen->builder, index.low, gen->i32, "indice"));
    }
    LLVMValueRef more = LLVMBuildSub(gen->builder, index.high, index.low, "outros");
    return (Extent){
        place, LLVMBuildAdd(gen->builder, place_element_count(gen, &place), more, "quantidade")};
}

static Range addresses_of(Generator *gen, Extent extent) {
    LLVMValueRef start = LLVMBuildPtrToInt(gen->builder, extent.first.address, gen->i64, "inicio");
    LLVMValueRef bytes =
        LLVMBuildMul(gen->builder, extent.count, constant_i64(gen, sizeof(int32_t)), "bytes");
    return (Range){start, LLVMBuildAdd(gen->builder, start, bytes, "final")};
}

static void require_apart(Guard *guard, Extent read, const Expr *target) {
    Generator *gen = guard->gen;
    Range first = addresses_of(gen, read);
    Range second = addresses_of(gen, extent_of(guard, target, plain_indices(guard->loop, target)));
    LLVMValueRef later_start = extreme(gen, LLVMIntUGT, first.low, second.low);
    require(guard, later_start, LLVMIntUGE, extreme(gen, LLVMIntULT, first.high, second.high));
}

/* The runtime gives the bits that the elements need: a mask `m`, with each between -m - 1 and m. */
static Range scan(Guard *guard, Extent extent) {
    Generator *gen = guard->gen;
    require(guard, guard->turns, LLVMIntSGE, constant_i64(gen, LEAST_TURNS_TO_SCAN));
    guard_branch(guard);
    LLVMValueRef arguments[] = {extent.first.address, extent.count};
    LLVMValueRef mask = wide(gen, call_library(gen, "tpp_magnitude", gen->i32, arguments, 2));
    return (Range){LLVMBuildNot(gen->builder, mask, "minimo"), mask};
}

static Range range_of_element(Guard *guard, const Expr *element) {
    Loop *loop = guard->loop;
    Extent extent = extent_of(guard, element, element->as.variable.indices.count);
    for (uint32_t i = 0; i < loop->writes.count; i++)
        if (overlap_of(loop, element, &loop->writes.items[i]) == OVERLAP_TO_BE_TESTED)
            require_apart(guard, extent, loop->writes.items[i].target);
    if (shape_of(loop, element) == SHAPE_FIXED)
        return exactly(load(guard->gen, &extent.first));
    return scan(guard, extent);
}

/* Any expression */

static Range range_of_operation(Guard *guard, Operator op, Range left, const Expr *right) {
    return require_integer(guard, apply(guard->gen, op, left, guard_range(guard, right)));
}

static Range find_range(Guard *guard, const Expr *expr) {
    switch (expr->kind) {
    case EXPR_INTEGER: return exactly(constant_i64(guard->gen, expr->as.integer));
    case EXPR_VARIABLE:
        return expr->as.variable.indices.count ? range_of_element(guard, expr)
                                               : range_of_scalar(guard, expr);
    case EXPR_UNARY:
        return range_of_operation(guard, expr->as.unary.op, exactly(constant_i64(guard->gen, 0)),
                                  expr->as.unary.operand);
    case EXPR_BINARY:
        return range_of_operation(guard, expr->as.binary.op,
                                  guard_range(guard, expr->as.binary.left), expr->as.binary.right);
    case EXPR_REAL:
    case EXPR_CALL:
    case EXPR_TUPLE:
    case EXPR_INITIALIZER:
    case EXPR_CONVERSION:
    case EXPR_CARRIED: break;
    }
    internal_error("shape.c let through an expression that has no bounds");
}

Range guard_range(Guard *guard, const Expr *expr) {
    Range *range = g_hash_table_lookup(guard->ranges, expr);
    if (!range) {
        range = ARENA_NEW(guard->gen->arena, Range);
        *range = find_range(guard, expr);
        g_hash_table_insert(guard->ranges, (void *)expr, range);
    }
    return *range;
}

/* Seen from the counter, which moves by `stride` toward a limit `distance` away. */
void guard_count_turns(Guard *guard) {
    Generator *gen = guard->gen;
    const Loop *loop = guard->loop;
    LLVMBuilderRef builder = gen->builder;
    LLVMValueRef one = constant_i64(gen, 1), sign = constant_i64(gen, loop->counts_down ? -1 : 1);
    LLVMValueRef stride =
        LLVMBuildMul(builder, range_of_terms(guard, loop->step->value).low, sign, "passo");
    LLVMValueRef limit = guard_range(guard, loop->limit).low;
    LLVMValueRef first = value_before_loop(gen, loop->step->target->as.variable.symbol);
    LLVMValueRef distance =
        LLVMBuildMul(builder, LLVMBuildSub(builder, limit, first, ""), sign, "distancia");
    if (loop->relation == OP_LESS || loop->relation == OP_GREATER)
        distance = LLVMBuildAdd(builder, distance, one, "distancia");
    require(guard, distance, LLVMIntSGE, one);
    /* A longer stride could jump over an `=`. */
    require(guard, stride, loop->relation == OP_EQUAL ? LLVMIntEQ : LLVMIntSGE, one);
    guard_branch(guard);
    LLVMValueRef whole =
        LLVMBuildUDiv(builder, LLVMBuildSub(builder, distance, one, ""), stride, "");
    guard->turns = LLVMBuildAdd(builder, whole, one, "voltas");
}
