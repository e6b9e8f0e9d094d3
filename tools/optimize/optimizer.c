#include "tools/optimize/optimizer.h"

Optimizer *optimizer_new(Generator *gen) {
    Optimizer *optimizer = ARENA_NEW(gen->arena, Optimizer);
    optimizer->changed_by_calls = find_globals_changed_by_calls(gen);
    optimizer->alias_tags =
        arena_alloc(gen->arena, gen->program->symbols.count * sizeof(LLVMValueRef));
    return optimizer;
}

bool optimizer_trusts_operation(Generator *gen, const Expr *operation) {
    GHashTable *sure = gen->optimizer->sure_operations;
    return (sure && g_hash_table_contains(sure, operation)) || is_part_of_remainder(operation);
}

bool optimizer_trusts_index(Generator *gen, const Expr *index) {
    GHashTable *sure = gen->optimizer->sure_indices;
    return sure && g_hash_table_contains(sure, index);
}
