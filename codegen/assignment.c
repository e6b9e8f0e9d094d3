/* Assignments. All the values are evaluated before any target is, which is why `a, b := b, a`
 * swaps. Meanwhile they need no memory: an LLVM value never changes.
 */
#include "codegen/generator.h"

/* At least this many constants are copied from a table, not stored one by one, unless padding
 * their rows with zeros would make the table more than TABLE_GROWTH times as large. Probes must see
 * each store, so they rule tables out.
 */
enum { TABLE_ELEMENTS = 16, TABLE_GROWTH = 4 };

/* An evaluated right side: a number, or the elements of an initializer. */
typedef struct Value {
    LLVMValueRef number;
    struct Value *elements;
    uint32_t count;
} Value;

static Value evaluate(Generator *gen, const Expr *expr) {
    if (expr->type.rank == 0)
        return (Value){.number = generate_expression(gen, expr)};
    ExprList elements = expr->as.elements;
    Value value = {.elements = arena_alloc(gen->arena, elements.count * sizeof(Value)),
                   .count = elements.count};
    for (uint32_t i = 0; i < elements.count; i++)
        value.elements[i] = evaluate(gen, elements.items[i]);
    return value;
}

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
    int64_t row_length = length / rows;
    for (uint32_t i = 0; i < MIN(value.count, rows); i++) {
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

static void fill(Generator *gen, const Place *place, Value value);

static void fill_row(Generator *gen, const Place *place, Value value, uint32_t index) {
    Place row = place_at(gen, place, constant_i32(gen, index));
    fill(gen, &row, value.elements[index]);
}

/* test -> store -> test -> store ... -> done, and test -> done at the first that does not fit */
static void fill_while_it_fits(Generator *gen, const Place *place, Value value) {
    LLVMBasicBlockRef done = new_block(gen, "arranjo.fim");
    for (uint32_t i = 0; i < value.count; i++) {
        LLVMValueRef fits =
            LLVMBuildICmp(gen->builder, LLVMIntSLT, constant_i32(gen, i), place->sizes[0], "cabe");
        LLVMBasicBlockRef store = new_block(gen, "arranjo.elemento");
        LLVMBuildCondBr(gen->builder, fits, store, done);
        enter_block(gen, store);
        fill_row(gen, place, value, i);
    }
    LLVMBuildBr(gen->builder, done);
    enter_block(gen, done);
}

/* Stores as much of `value` as fits in `place`. */
static void fill(Generator *gen, const Place *place, Value value) {
    int64_t size;
    if (place->type.rank == 0) {
        place_store(gen, place, value.number);
    } else if (!gen->options->probes && table_length(place, value) > 0) {
        copy_table(gen, place, value);
    } else if (is_known(place->sizes[0], &size)) {
        for (uint32_t i = 0; i < MIN(value.count, size); i++)
            fill_row(gen, place, value, i);
    } else {
        fill_while_it_fits(gen, place, value);
    }
}

static const LLVMValueRef *generate_results(Generator *gen, const Expr *call) {
    uint32_t count = call->as.call.symbol->function->results.count;
    LLVMValueRef all = generate_call(gen, call);
    LLVMValueRef *results = arena_alloc(gen->arena, count * sizeof *results);
    for (uint32_t i = 0; i < count; i++)
        results[i] = count == 1 ? all : LLVMBuildExtractValue(gen->builder, all, i, "resultado");
    return results;
}

/* Returns what it stored in each scalar target, for the link to its left. */
static const LLVMValueRef *generate_link(Generator *gen, const Assignment *link) {
    if (link->next)
        gen->carried = generate_link(gen, link->next);
    else if (link->call)
        gen->carried = generate_results(gen, link->call);

    ExprList targets = link->targets;
    Value *values = arena_alloc(gen->arena, targets.count * sizeof *values);
    for (uint32_t i = 0; i < targets.count; i++)
        values[i] = evaluate(gen, link->values.items[i]);

    LLVMValueRef *stored = arena_alloc(gen->arena, targets.count * sizeof *stored);
    for (uint32_t i = 0; i < targets.count; i++) {
        Place place = generate_place(gen, targets.items[i]);
        if (place.type.rank > 0) {
            place_clear(gen, &place);
            probe_place(gen, PROBE_CLEAR, &place, constant_i32(gen, place.type.rank));
        }
        fill(gen, &place, values[i]);
        stored[i] = values[i].number;
    }
    return stored;
}

void generate_assignment(Generator *gen, const Assignment *assignment) {
    generate_link(gen, assignment);
}
