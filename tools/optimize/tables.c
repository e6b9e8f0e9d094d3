/* Constant tables. `v := {2, 3, 5, 7, ...}` is one store for each element, and LLVM takes long over
 * thousands of stores. So the numbers go in the executable's data, and are copied all at once.
 * This is done even at -O0.
 */
#include "tools/optimize/optimizer.h"

/* At least this many constants are copied from a table, not stored one by one, unless padding
 * their rows with zeros would make the table more than TABLE_GROWTH times as large.
 */
enum { TABLE_ELEMENTS = 16, TABLE_GROWTH = 4 };

/* How many numbers `value` holds, or 0 unless all of them are constants. */
static int64_t count_constants(Value value) {
    if (value.number)
        return LLVMIsConstant(value.number);
    int64_t total = 0;
    for (uint32_t i = 0; i < value.count; i++) {
        int64_t count = count_constants(value.elements[i]);
        if (count == 0)
            return 0;
        total += count;
    }
    return total;
}

/* The length of the table that `value` makes for `place`, or 0 if it makes none. */
static int64_t table_length(const Place *place, Value value) {
    int64_t constants = count_constants(value), length = value.count, size;
    for (uint32_t d = 1; d < place->type.rank; d++) {
        if (!is_known(place->sizes[d], &size) || length * size > TABLE_GROWTH * constants)
            return 0;
        length *= size;
    }
    return constants >= TABLE_ELEMENTS ? length : 0;
}

/* Lays `value` over `length` numbers, split in `rows`. `sizes` are those of each row. */
static void lay_out(LLVMValueRef *numbers, int64_t length, int64_t rows, const LLVMValueRef *sizes,
                    Value value) {
    for (uint32_t i = 0; i < MIN(value.count, rows); i++) {
        int64_t row_length = length / rows;
        Value row = value.elements[i];
        if (row.number)
            numbers[i] = row.number;
        else
            lay_out(numbers + i * row_length, row_length, LLVMConstIntGetSExtValue(sizes[0]),
                    sizes + 1, row);
    }
}

static LLVMValueRef add_table(Generator *gen, const Place *place, Value value) {
    LLVMTypeRef element = scalar_type(gen, place->type.base);
    int64_t length = table_length(place, value);
    LLVMValueRef *numbers = arena_alloc(gen->arena, length * sizeof *numbers);
    for (int64_t i = 0; i < length; i++)
        numbers[i] = LLVMConstNull(element);
    lay_out(numbers, length, value.count, place->sizes + 1, value);
    LLVMValueRef table = LLVMAddGlobal(gen->module, LLVMArrayType(element, length), "tabela");
    LLVMSetInitializer(table, LLVMConstArray(element, numbers, length));
    LLVMSetLinkage(table, LLVMPrivateLinkage);
    LLVMSetGlobalConstant(table, true);
    return table;
}

static void copy_table(Generator *gen, const Place *place, Value value) {
    LLVMValueRef table = add_table(gen, place, value);
    LLVMValueRef count = constant_i32(gen, value.count);
    LLVMValueRef fits = LLVMBuildICmp(gen->builder, LLVMIntSLE, count, place->sizes[0], "cabe");
    Place filled = *place;
    filled.sizes[0] = LLVMBuildSelect(gen->builder, fits, count, place->sizes[0], "quantidade");
    unsigned alignment = scalar_bytes(gen, place->type.base);
    LLVMBuildMemCpy(gen->builder, place->address, alignment, table, alignment,
                    place_byte_count(gen, &filled));
}

bool optimizer_fill_from_table(Generator *gen, const Place *array, const Value *value) {
    if (table_length(array, *value) == 0)
        return false;
    copy_table(gen, array, *value);
    return true;
}
