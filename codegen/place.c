/* Places: from `M[i][j]` to an address.
 *
 * An array is one run of elements, row after row. Each index narrows a place to one of its rows,
 * and moves the address past the rows before it, until only a scalar is left.
 */
#include "codegen/generator.h"
#include "codegen/messages.def"

static bool is_address(LLVMValueRef value) {
    return LLVMGetTypeKind(LLVMTypeOf(value)) == LLVMPointerTypeKind;
}

/* `symbol` is NULL if what is loaded is the size or address of an array. */
static LLVMValueRef build_load(Generator *gen, const Symbol *symbol, LLVMTypeRef type,
                               LLVMValueRef address, const char *name) {
    LLVMValueRef load = LLVMBuildLoad2(gen->builder, type, address, name);
    if (gen->optimizer)
        optimizer_describe_access(gen, load, symbol);
    return load;
}

Place place_of_symbol(Generator *gen, const Symbol *symbol) {
    const Storage *storage = storage_of(gen, symbol);
    Place place = {.symbol = symbol, .type = symbol->type, .address = storage->address};
    if (storage->on_heap) {
        LLVMTypeRef pointer = llvm_pointer_to(scalar_type(gen, symbol->type.base));
        place.address = build_load(gen, NULL, pointer, storage->address, "elementos");
    }
    for (uint32_t d = 0; d < symbol->type.rank; d++) {
        LLVMValueRef size = storage->sizes[d];
        place.sizes[d] = is_address(size) ? build_load(gen, NULL, gen->i32, size, "tamanho") : size;
    }
    return place;
}

/* `number` times every size of `place`, as an i64. */
static LLVMValueRef times_sizes(Generator *gen, LLVMValueRef number, const Place *place) {
    LLVMValueRef product = LLVMBuildSExt(gen->builder, number, gen->i64, "largo");
    for (uint32_t d = 0; d < place->type.rank; d++) {
        LLVMValueRef size = LLVMBuildSExt(gen->builder, place->sizes[d], gen->i64, "largo");
        product = LLVMBuildNSWMul(gen->builder, product, size, "produto");
    }
    return product;
}

LLVMValueRef place_element_count(Generator *gen, const Place *place) {
    return times_sizes(gen, constant_i32(gen, 1), place);
}

LLVMValueRef place_byte_count(Generator *gen, const Place *place) {
    return times_sizes(gen, constant_i32(gen, scalar_bytes(gen, place->type.base)), place);
}

Place place_at(Generator *gen, const Place *array, LLVMValueRef index) {
    Place row = {.symbol = array->symbol, .type = {array->type.base, array->type.rank - 1}};
    for (uint32_t d = 0; d < row.type.rank; d++)
        row.sizes[d] = array->sizes[d + 1];
    LLVMValueRef offset = times_sizes(gen, index, &row);
    row.address =
        LLVMBuildInBoundsGEP2(gen->builder, scalar_type(gen, row.type.base), array->address,
                              &offset, 1, row.type.rank > 0 ? "linha" : "elemento");
    return row;
}

static void check_index(Generator *gen, const Symbol *array, uint32_t dimension, LLVMValueRef index,
                        LLVMValueRef size) {
    Message message = array->type.rank == 1 ? MSG_FAULT_INDEX : MSG_FAULT_INDEX_OF_DIMENSION;
    /* Taken as unsigned, a negative index is huge: one comparison tests both ends. */
    fault_if(gen, LLVMBuildICmp(gen->builder, LLVMIntUGE, index, size, "fora"),
             PHRASE(message, array->name.text, phrase_number(gen->arena, dimension + 1)), index,
             size);
}

Place generate_place(Generator *gen, const Expr *variable) {
    const Symbol *symbol = variable->as.variable.symbol;
    ExprList indices = variable->as.variable.indices;
    Place place = place_of_symbol(gen, symbol);
    for (uint32_t d = 0; d < indices.count; d++) {
        LLVMValueRef index = generate_expression(gen, indices.items[d]);
        locate(gen, indices.items[d]->span);
        if (gen->options->checks &&
            !(gen->optimizer && optimizer_trusts_index(gen, indices.items[d])))
            check_index(gen, symbol, d, index, place.sizes[0]);
        place = place_at(gen, &place, index);
    }
    locate(gen, variable->bare_span);
    return place;
}

LLVMValueRef place_load(Generator *gen, const Place *place) {
    g_autofree char *name = g_strconcat(storage_of(gen, place->symbol)->name, ".valor", NULL);
    return build_load(gen, place->symbol, scalar_type(gen, place->type.base), place->address, name);
}

void place_store(Generator *gen, const Place *place, LLVMValueRef value) {
    LLVMValueRef store = LLVMBuildStore(gen->builder, value, place->address);
    if (gen->optimizer)
        optimizer_describe_access(gen, store, place->symbol);
    probe_place(gen, PROBE_STORE, place, value);
}

void place_clear(Generator *gen, const Place *place) {
    if (place->type.rank == 0) {
        LLVMBuildStore(gen->builder, LLVMConstNull(scalar_type(gen, place->type.base)),
                       place->address);
        return;
    }
    LLVMBuildMemSet(gen->builder, place->address,
                    LLVMConstNull(LLVMInt8TypeInContext(gen->context)),
                    place_byte_count(gen, place), scalar_bytes(gen, place->type.base));
}
