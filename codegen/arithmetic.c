/* `+ - * /` and conversions. On `flutuante` each is one instruction. On `inteiro` there may be no
 * right answer, so with checks a test comes first, unless the operands show that it cannot fail.
 */
#include "base/bug.h"
#include "codegen/generator.h"
#include "codegen/messages.def"

typedef struct {
    LLVMOpcode on_integers, on_reals;
    const char *name;
    const char *checked; /* the intrinsic that also tells whether the result overflowed */
} Instruction;

static const Instruction INSTRUCTIONS[] = {
    [OP_ADD] = {LLVMAdd, LLVMFAdd, "soma", "llvm.sadd.with.overflow.i32"},
    [OP_SUBTRACT] = {LLVMSub, LLVMFSub, "diferenca", "llvm.ssub.with.overflow.i32"},
    [OP_MULTIPLY] = {LLVMMul, LLVMFMul, "produto", "llvm.smul.with.overflow.i32"},
    [OP_DIVIDE] = {LLVMSDiv, LLVMFDiv, "quociente", NULL},
};

static LLVMValueRef build_equals(Generator *gen, LLVMValueRef value, int32_t number) {
    return LLVMBuildICmp(gen->builder, LLVMIntEQ, value, constant_i32(gen, number), "igual");
}

static bool may_equal(LLVMValueRef value, int32_t number) {
    int64_t known;
    return !is_known(value, &known) || known == number;
}

static void check_division(Generator *gen, LLVMValueRef left, LLVMValueRef right) {
    fault_if(gen, build_equals(gen, right, 0), PHRASE(MSG_FAULT_DIVISION_BY_ZERO, NULL), left,
             NULL);
    if (!may_equal(left, INT32_MIN) || !may_equal(right, -1))
        return;
    LLVMValueRef is_least = build_equals(gen, left, INT32_MIN);
    LLVMValueRef is_minus_one = build_equals(gen, right, -1);
    fault_if(gen, LLVMBuildAnd(gen->builder, is_least, is_minus_one, "estourou"),
             PHRASE(MSG_FAULT_OVERFLOW, operator_text(OP_DIVIDE)), left, right);
}

static bool may_overflow(Operator op, LLVMValueRef left, LLVMValueRef right) {
    int64_t a, b;
    if (!is_known(left, &a) || !is_known(right, &b))
        return true;
    int64_t exact = op == OP_ADD ? a + b : op == OP_SUBTRACT ? a - b : a * b;
    return exact < INT32_MIN || exact > INT32_MAX;
}

static LLVMValueRef build_checked(Generator *gen, Operator op, LLVMValueRef left,
                                  LLVMValueRef right) {
    LLVMTypeRef fields[] = {gen->i32, LLVMInt1TypeInContext(gen->context)};
    LLVMTypeRef pair_type = LLVMStructTypeInContext(gen->context, fields, 2, false);
    LLVMValueRef pair =
        call_library(gen, INSTRUCTIONS[op].checked, pair_type, (LLVMValueRef[]){left, right}, 2);
    fault_if(gen, LLVMBuildExtractValue(gen->builder, pair, 1, "estourou"),
             PHRASE(MSG_FAULT_OVERFLOW, operator_text(op)), left, right);
    return LLVMBuildExtractValue(gen->builder, pair, 0, INSTRUCTIONS[op].name);
}

LLVMValueRef build_arithmetic(Generator *gen, Operator op, LLVMValueRef left, LLVMValueRef right) {
    if (!operator_is_arithmetic(op))
        internal_error("not an arithmetic operator");
    Instruction instruction = INSTRUCTIONS[op];
    if (LLVMTypeOf(left) == gen->real)
        return LLVMBuildBinOp(gen->builder, instruction.on_reals, left, right, instruction.name);
    if (gen->options->checks) {
        if (op == OP_DIVIDE)
            check_division(gen, left, right);
        else if (may_overflow(op, left, right))
            return build_checked(gen, op, left, right);
    }
    return LLVMBuildBinOp(gen->builder, instruction.on_integers, left, right, instruction.name);
}

/* `nsw` promises LLVM that there is no signed wrap, as C does. */
LLVMValueRef build_exact_arithmetic(Generator *gen, Operator op, LLVMValueRef left,
                                    LLVMValueRef right) {
    const char *name = INSTRUCTIONS[op].name;
    if (op == OP_ADD)
        return LLVMBuildNSWAdd(gen->builder, left, right, name);
    if (op == OP_SUBTRACT)
        return LLVMBuildNSWSub(gen->builder, left, right, name);
    if (op == OP_MULTIPLY)
        return LLVMBuildNSWMul(gen->builder, left, right, name);
    return LLVMBuildSDiv(gen->builder, left, right, name);
}

LLVMValueRef build_negation(Generator *gen, LLVMValueRef operand) {
    if (LLVMTypeOf(operand) == gen->real)
        return LLVMBuildFNeg(gen->builder, operand, "oposto");
    if (gen->options->checks)
        fault_if(gen, build_equals(gen, operand, INT32_MIN), PHRASE(MSG_FAULT_NEGATION, NULL),
                 operand, NULL);
    return LLVMBuildNeg(gen->builder, operand, "oposto");
}

/* The comparisons are the "unordered" ones, which also hold for a NaN. */
static void check_fits_integer(Generator *gen, LLVMValueRef value) {
    LLVMValueRef wide = LLVMBuildFPCast(gen->builder, value, gen->double_type, "largo");
    LLVMValueRef below = LLVMConstReal(gen->double_type, INT32_MIN - 1.0);
    LLVMValueRef above = LLVMConstReal(gen->double_type, INT32_MAX + 1.0);
    LLVMValueRef too_low = LLVMBuildFCmp(gen->builder, LLVMRealULE, wide, below, "abaixo");
    LLVMValueRef too_high = LLVMBuildFCmp(gen->builder, LLVMRealUGE, wide, above, "acima");
    fault_if(gen, LLVMBuildOr(gen->builder, too_low, too_high, "fora"),
             PHRASE(MSG_FAULT_CONVERSION, NULL), wide, NULL);
}

LLVMValueRef build_conversion(Generator *gen, LLVMValueRef value, BaseType to) {
    if (LLVMTypeOf(value) == scalar_type(gen, to))
        return value;
    if (to == TYPE_REAL)
        return LLVMBuildSIToFP(gen->builder, value, gen->real, "flutuante");
    if (gen->options->checks)
        check_fits_integer(gen, value);
    return LLVMBuildFPToSI(gen->builder, value, gen->i32, "inteiro");
}
