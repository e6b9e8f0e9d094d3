#include "tools/optimize/optimizer.h"

Optimizer *optimizer_new(Generator *gen) {
    Optimizer *optimizer = ARENA_NEW(gen->arena, Optimizer);
    optimizer->gen = gen;
    optimizer->changed_by_calls = find_globals_changed_by_calls(gen);
    optimizer->alias_tags =
        arena_alloc(gen->arena, gen->program->symbols.count * sizeof(LLVMValueRef));
    return optimizer;
}

static bool cannot_fail(const Optimizer *optimizer, const Expr *operation) {
    GHashTable *sure = optimizer->sure_operations;
    return (sure && g_hash_table_contains(sure, operation)) || is_part_of_remainder(operation);
}

/* `nsw` promises LLVM that there is no signed wrap, as C does. */
LLVMValueRef optimizer_build_arithmetic(Optimizer *optimizer, const Expr *expr, LLVMValueRef left,
                                        LLVMValueRef right) {
    if (!cannot_fail(optimizer, expr))
        return NULL;
    LLVMBuilderRef builder = optimizer->gen->builder;
    switch (expr->as.binary.op) {
    case OP_ADD: return LLVMBuildNSWAdd(builder, left, right, "soma");
    case OP_SUBTRACT: return LLVMBuildNSWSub(builder, left, right, "diferenca");
    case OP_MULTIPLY: return LLVMBuildNSWMul(builder, left, right, "produto");
    case OP_DIVIDE: return LLVMBuildSDiv(builder, left, right, "quociente");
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
    return NULL;
}

bool optimizer_trusts_index(const Optimizer *optimizer, const Expr *index) {
    GHashTable *sure = optimizer->sure_indices;
    return sure && g_hash_table_contains(sure, index);
}
