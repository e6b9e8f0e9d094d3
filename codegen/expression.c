/* Expressions. Each is translated either for its value, or as a condition: a single bit, which is
 * what LLVM's comparisons give and its branches take. Each translation falls back on the other.
 *
 * C leaves open the order in which arguments are evaluated, and TPP does not. So two operands are
 * never translated within the arguments of one C call.
 */
#include "base/bug.h"
#include "codegen/generator.h"

/* With a NaN, `<>` holds and every other comparison fails. */
static const struct {
    LLVMIntPredicate on_integers;
    LLVMRealPredicate on_reals;
    const char *name;
} COMPARISONS[] = {
    [OP_LESS] = {LLVMIntSLT, LLVMRealOLT, "menor"},
    [OP_GREATER] = {LLVMIntSGT, LLVMRealOGT, "maior"},
    [OP_EQUAL] = {LLVMIntEQ, LLVMRealOEQ, "igual"},
    [OP_NOT_EQUAL] = {LLVMIntNE, LLVMRealUNE, "diferente"},
    [OP_LESS_EQUAL] = {LLVMIntSLE, LLVMRealOLE, "menor.igual"},
    [OP_GREATER_EQUAL] = {LLVMIntSGE, LLVMRealOGE, "maior.igual"},
};

static LLVMValueRef build_comparison(Generator *gen, Operator op, LLVMValueRef left,
                                     LLVMValueRef right) {
    const char *name = COMPARISONS[op].name;
    if (LLVMTypeOf(left) == gen->real)
        return LLVMBuildFCmp(gen->builder, COMPARISONS[op].on_reals, left, right, name);
    return LLVMBuildICmp(gen->builder, COMPARISONS[op].on_integers, left, right, name);
}

/* Arithmetic or a comparison: both sides are always evaluated. */
static LLVMValueRef generate_operation(Generator *gen, const Expr *expr) {
    LLVMValueRef left = generate_expression(gen, expr->as.binary.left);
    LLVMValueRef right = generate_expression(gen, expr->as.binary.right);
    locate(gen, expr->as.binary.op_span);
    if (operator_is_comparison(expr->as.binary.op))
        return build_comparison(gen, expr->as.binary.op, left, right);
    if (gen->optimizer && optimizer_trusts_operation(gen, expr))
        return build_exact_arithmetic(gen, expr->as.binary.op, left, right);
    return build_arithmetic(gen, expr->as.binary.op, left, right);
}

/* Evaluates `expr`, the left side of an `op`, and jumps to the block of `result` if that decides.
 */
static void generate_left_side(Generator *gen, Operator op, const Expr *expr, LLVMValueRef result) {
    /* In `a && b && c`, a false `a` goes straight to the end. */
    if (expr->kind == EXPR_BINARY && expr->as.binary.op == op) {
        generate_left_side(gen, op, expr->as.binary.left, result);
        expr = expr->as.binary.right;
    }
    bool is_and = op == OP_AND;
    LLVMValueRef left = generate_condition(gen, expr);
    LLVMValueRef decided = LLVMConstInt(LLVMTypeOf(left), !is_and, false);
    LLVMBasicBlockRef left_end = LLVMGetInsertBlock(gen->builder);
    LLVMBasicBlockRef right_start = new_block(gen, is_and ? "e.direita" : "ou.direita");
    LLVMBasicBlockRef done = LLVMGetInstructionParent(result);
    LLVMBuildCondBr(gen->builder, left, is_and ? right_start : done, is_and ? done : right_start);
    LLVMAddIncoming(result, &decided, &left_end, 1);
    enter_block(gen, right_start);
}

/* left -> right -> done, and left -> done when the left side decides */
static LLVMValueRef generate_short_circuit(Generator *gen, const Expr *expr) {
    bool is_and = expr->as.binary.op == OP_AND;
    LLVMBasicBlockRef start = LLVMGetInsertBlock(gen->builder);
    LLVMBasicBlockRef done = new_block(gen, is_and ? "e.fim" : "ou.fim");
    LLVMPositionBuilderAtEnd(gen->builder, done);
    LLVMValueRef result =
        LLVMBuildPhi(gen->builder, LLVMInt1TypeInContext(gen->context), is_and ? "e" : "ou");
    LLVMPositionBuilderAtEnd(gen->builder, start);

    generate_left_side(gen, expr->as.binary.op, expr->as.binary.left, result);
    LLVMValueRef right = generate_condition(gen, expr->as.binary.right);
    LLVMBasicBlockRef right_end = LLVMGetInsertBlock(gen->builder);
    LLVMBuildBr(gen->builder, done);
    LLVMAddIncoming(result, &right, &right_end, 1);
    enter_block(gen, done);
    return result;
}

LLVMValueRef generate_condition(Generator *gen, const Expr *expr) {
    if (expr->kind == EXPR_UNARY && expr->as.unary.op == OP_NOT)
        return LLVMBuildNot(gen->builder, generate_condition(gen, expr->as.unary.operand), "nao");
    if (expr->kind == EXPR_BINARY && operator_is_comparison(expr->as.binary.op))
        return generate_operation(gen, expr);
    if (expr->kind == EXPR_BINARY && !operator_is_arithmetic(expr->as.binary.op))
        return generate_short_circuit(gen, expr);
    LLVMValueRef value = generate_expression(gen, expr);
    return build_comparison(gen, OP_NOT_EQUAL, value, LLVMConstNull(LLVMTypeOf(value)));
}

static LLVMValueRef generate_one_or_zero(Generator *gen, const Expr *condition) {
    return LLVMBuildZExt(gen->builder, generate_condition(gen, condition), gen->i32, "logico");
}

static LLVMValueRef generate_binary(Generator *gen, const Expr *expr) {
    if (operator_is_arithmetic(expr->as.binary.op))
        return generate_operation(gen, expr);
    return generate_one_or_zero(gen, expr);
}

static LLVMValueRef generate_unary(Generator *gen, const Expr *expr) {
    const Expr *operand = expr->as.unary.operand;
    if (expr->as.unary.op == OP_NOT)
        return generate_one_or_zero(gen, expr);
    if (expr->as.unary.op == OP_ADD)
        return generate_expression(gen, operand);
    LLVMValueRef value = generate_expression(gen, operand);
    locate(gen, expr->bare_span);
    return build_negation(gen, value);
}

static LLVMValueRef generate_load(Generator *gen, const Expr *variable) {
    Place place = generate_place(gen, variable);
    return place_load(gen, &place);
}

static LLVMValueRef generate_conversion(Generator *gen, const Expr *expr) {
    LLVMValueRef value = generate_expression(gen, expr->as.inner);
    locate(gen, expr->bare_span);
    return build_conversion(gen, value, expr->type.base);
}

/* A scalar takes the first element of an initializer. The others are evaluated all the same. */
static LLVMValueRef generate_first_element(Generator *gen, ExprList elements) {
    LLVMValueRef first = generate_expression(gen, elements.items[0]);
    for (uint32_t i = 1; i < elements.count; i++)
        generate_expression(gen, elements.items[i]);
    return first;
}

LLVMValueRef generate_expression(Generator *gen, const Expr *expr) {
    locate(gen, expr->bare_span);
    switch (expr->kind) {
    case EXPR_INTEGER: return constant_i32(gen, expr->as.integer);
    case EXPR_REAL: return LLVMConstReal(gen->real, expr->as.real.value);
    case EXPR_VARIABLE: return generate_load(gen, expr);
    case EXPR_CALL: return generate_call(gen, expr);
    case EXPR_UNARY: return generate_unary(gen, expr);
    case EXPR_BINARY: return generate_binary(gen, expr);
    case EXPR_INITIALIZER: return generate_first_element(gen, expr->as.elements);
    case EXPR_CONVERSION: return generate_conversion(gen, expr);
    case EXPR_CARRIED: return gen->carried[expr->as.carried];
    case EXPR_TUPLE: break;
    }
    internal_error("an expression that has no value reached the code generator");
}
