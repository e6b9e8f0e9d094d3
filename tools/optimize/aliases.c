/* TPP has no pointers, so a store to one variable changes no other, with one exception: an array
 * parameter may be any array of its element type. LLVM is told so in the form made for C's types,
 * a tree in which two accesses may overlap only if the node of one is at or above the other's:
 *
 *     tpp ─┬─ inteiro (parameters) ─┬─ v
 *          │                        └─ M
 *          ├─ flutuante (parameters) ── w
 *          ├─ each scalar
 *          └─ the sizes and addresses of arrays
 */
#include <string.h>

#include "tools/optimize/optimizer.h"

static LLVMMetadataRef tree_node(Generator *gen, const char *name, LLVMMetadataRef parent) {
    LLVMMetadataRef fields[] = {LLVMMDStringInContext2(gen->context, name, strlen(name)), parent,
                                LLVMValueAsMetadata(constant_i64(gen, 0))};
    return LLVMMDNodeInContext2(gen->context, fields, parent ? 3 : 1);
}

static LLVMMetadataRef node_of(Generator *gen, const Symbol *symbol) {
    LLVMMetadataRef node = tree_node(gen, "tpp", NULL);
    if (!symbol)
        return tree_node(gen, "descritor", node);
    if (symbol->type.rank > 0)
        node = tree_node(gen, base_type_name(symbol->type.base), node);
    if (symbol->type.rank > 0 && symbol->kind == SYMBOL_PARAMETER)
        return node;
    return tree_node(
        gen, arena_printf(gen->arena, "%s.%u", storage_of(gen, symbol)->name, symbol->index), node);
}

static LLVMValueRef tag_of(Generator *gen, const Symbol *symbol) {
    LLVMMetadataRef node = node_of(gen, symbol);
    LLVMMetadataRef fields[] = {node, node, LLVMValueAsMetadata(constant_i64(gen, 0))};
    return LLVMMetadataAsValue(gen->context, LLVMMDNodeInContext2(gen->context, fields, 3));
}

/* `symbol` is NULL for the size or address of an array. */
static void describe_access(Optimizer *optimizer, LLVMValueRef access, const Symbol *symbol) {
    Generator *gen = optimizer->gen;
    LLVMValueRef *known = symbol ? &optimizer->alias_tags[symbol->index] : NULL;
    if (known && !*known)
        *known = tag_of(gen, symbol);
    LLVMSetMetadata(access, LLVMGetMDKindIDInContext(gen->context, "tbaa", strlen("tbaa")),
                    known ? *known : tag_of(gen, NULL));
}

void optimizer_observe(Optimizer *optimizer, const Event *event) {
    if (event->kind == EVENT_LOADED)
        describe_access(optimizer, event->value, event->symbol);
    if (event->kind == EVENT_STORED)
        describe_access(optimizer, event->value, event->place->symbol);
}
