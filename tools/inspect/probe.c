/* Probes: calls that make a program tell what it does, as it does it. tools/inspect/probe.h says
 * what each one means. Unless the options ask for probes, nothing here emits anything.
 *
 * No address leaves the program. An element is told as its variable and its distance from the
 * variable's first element.
 */
#include "codegen/generator.h"

/* `value` is a condition, an `inteiro`, a `flutuante`, or NULL for none. */
static LLVMValueRef as_double(Generator *gen, LLVMValueRef value) {
    if (!value)
        return LLVMConstNull(gen->double_type);
    if (LLVMTypeOf(value) == gen->real)
        return LLVMBuildFPCast(gen->builder, value, gen->double_type, "largo");
    if (LLVMTypeOf(value) == gen->i32)
        return LLVMBuildSIToFP(gen->builder, value, gen->double_type, "largo");
    return LLVMBuildUIToFP(gen->builder, value, gen->double_type, "largo");
}

static void tell(Generator *gen, ProbeKind kind, uint32_t subject, LLVMValueRef extent,
                 LLVMValueRef value) {
    LLVMValueRef arguments[] = {constant_i32(gen, kind), constant_i32(gen, subject), extent,
                                as_double(gen, value)};
    call_library(gen, "tpp_probe", gen->void_type, arguments, G_N_ELEMENTS(arguments));
}

static LLVMValueRef distance_from_start(Generator *gen, const Place *place) {
    if (place->type.rank == place->symbol->type.rank)
        return constant_i32(gen, 0);
    Place whole = place_of_symbol(gen, place->symbol);
    LLVMValueRef elements = LLVMBuildPtrDiff2(gen->builder, scalar_type(gen, place->type.base),
                                              place->address, whole.address, "distancia");
    return LLVMBuildTrunc(gen->builder, elements, gen->i32, "distancia");
}

void probe_step(Generator *gen, ProbeKind kind, Span span, LLVMValueRef outcome) {
    if (gen->options->probes)
        tell(gen, kind, span.start, constant_i32(gen, span.end), outcome);
}

void probe_place(Generator *gen, ProbeKind kind, const Place *place, LLVMValueRef value) {
    if (gen->options->probes)
        tell(gen, kind, place->symbol->index, distance_from_start(gen, place), value);
}

void probe_symbol(Generator *gen, ProbeKind kind, const Symbol *symbol) {
    if (gen->options->probes)
        tell(gen, kind, symbol->index, constant_i32(gen, 0), NULL);
}

void probe_declaration(Generator *gen, const Symbol *symbol) {
    if (!gen->options->probes)
        return;
    Place place = place_of_symbol(gen, symbol);
    for (uint32_t d = 0; d < symbol->type.rank; d++)
        tell(gen, PROBE_SIZE, symbol->index, constant_i32(gen, d), place.sizes[d]);
    probe_symbol(gen, PROBE_DECLARE, symbol);
}

void probe_return(Generator *gen, Span span, const LLVMValueRef *results, uint32_t count) {
    if (!gen->options->probes)
        return;
    for (uint32_t i = 0; i < count; i++)
        tell(gen, PROBE_RESULT, gen->frame.function->symbol->index, constant_i32(gen, i),
             results[i]);
    probe_step(gen, PROBE_RETURN, span, NULL);
}
