/* Debug information: the line of each instruction, and the type and address of each variable.
 * LLVM carries it through its passes as metadata, and writes it out as DWARF.
 *
 * An array whose elements are not in its own slot, such as a parameter, is shown to the debugger
 * through a descriptor: 64-bit words that hold its address and then its sizes. Only the debugger
 * reads them.
 */
#include <llvm-c/IRReader.h>
#include <string.h>

#include "base/bug.h"
#include "codegen/generator.h"

enum { DWARF_VERSION = 4, DW_ATE_FLOAT = 4, DW_ATE_SIGNED = 5, WORD_BYTES = 8 };

struct Debug {
    LLVMDIBuilderRef builder;
    LLVMMetadataRef file, unit;
    LLVMMetadataRef function; /* the one being translated, or NULL if it has no source */
    bool in_prologue;
    LLVMValueRef *descriptors; /* by the index of a symbol */
};

static bool describes_variables(const Generator *gen) {
    return gen->options->debug == DEBUG_FULL;
}

static void add_module_flag(Generator *gen, const char *name, int64_t value) {
    LLVMAddModuleFlag(gen->module, LLVMModuleFlagBehaviorWarning, name, strlen(name),
                      LLVMValueAsMetadata(constant_i32(gen, value)));
}

void debug_begin(Generator *gen) {
    static const char PRODUCER[] = "tppc " TPPC_VERSION;
    if (gen->options->debug == DEBUG_NONE)
        return;
    Debug *debug = gen->debug = ARENA_NEW(gen->arena, Debug);
    debug->builder = LLVMCreateDIBuilder(gen->module);
    debug->descriptors = arena_alloc(gen->arena, gen->program->symbols.count * sizeof(void *));
    const char *name = gen->source->name;
    g_autofree char *folder = g_get_current_dir();
    debug->file =
        LLVMDIBuilderCreateFile(debug->builder, name, strlen(name), folder, strlen(folder));
    /* DWARF has no code for TPP. As C, a debugger takes `M[i][j] + 1` the way TPP does. */
    debug->unit = LLVMDIBuilderCreateCompileUnit(
        debug->builder, LLVMDWARFSourceLanguageC99, debug->file, PRODUCER, strlen(PRODUCER),
        gen->options->optimization > 0, "", 0, 0, "", 0,
        describes_variables(gen) ? LLVMDWARFEmissionFull : LLVMDWARFEmissionLineTablesOnly, 0,
        false, false, "", 0, "", 0);
    if (describes_variables(gen)) {
        add_module_flag(gen, "Dwarf Version", DWARF_VERSION);
        add_module_flag(gen, "Debug Info Version", LLVMDebugMetadataVersion());
    }
}

void debug_end(Generator *gen) {
    if (!gen->debug)
        return;
    LLVMDIBuilderFinalize(gen->debug->builder);
    LLVMDisposeDIBuilder(gen->debug->builder);
}

/* Lines */

static LLVMMetadataRef location_of(Generator *gen, Span span) {
    Position position = source_position(gen->source, span.start);
    return LLVMDIBuilderCreateDebugLocation(gen->context, position.line, position.column,
                                            gen->debug->function, NULL);
}

void debug_locate(Generator *gen, Span span) {
    if (gen->debug && gen->debug->function && !gen->debug->in_prologue)
        LLVMSetCurrentDebugLocation2(gen->builder, location_of(gen, span));
}

void debug_leave_function(Generator *gen) {
    if (!gen->debug)
        return;
    gen->debug->function = NULL;
    LLVMSetCurrentDebugLocation2(gen->builder, NULL);
}

/* Types */

static LLVMMetadataRef describe_scalar(Generator *gen, BaseType base) {
    const char *name = base_type_name(base);
    return LLVMDIBuilderCreateBasicType(
        gen->debug->builder, name, strlen(name), scalar_bytes(gen, base) * CHAR_BIT,
        base == TYPE_REAL ? DW_ATE_FLOAT : DW_ATE_SIGNED, LLVMDIFlagZero);
}

/* Of a variable that is all in its slot. */
static LLVMMetadataRef describe_slot(Generator *gen, const Symbol *symbol) {
    LLVMMetadataRef element = describe_scalar(gen, symbol->type.base);
    if (symbol->type.rank == 0)
        return element;
    LLVMMetadataRef ranges[LIMIT_ARRAY_RANK];
    int64_t bits = scalar_bytes(gen, symbol->type.base) * CHAR_BIT;
    for (uint32_t d = 0; d < symbol->type.rank; d++) {
        ranges[d] = LLVMDIBuilderGetOrCreateSubrange(gen->debug->builder, 0, symbol->sizes[d]);
        bits *= symbol->sizes[d];
    }
    return LLVMDIBuilderCreateArrayType(gen->debug->builder, bits, 0, element, ranges,
                                        symbol->type.rank);
}

/* `text` is a module that defines `!type`. The node belongs to the context, and outlives it. */
static LLVMMetadataRef parse_type(Generator *gen, const GString *text) {
    LLVMMemoryBufferRef buffer =
        LLVMCreateMemoryBufferWithMemoryRangeCopy(text->str, text->len, "");
    LLVMModuleRef module;
    char *problem;
    if (LLVMParseIRInContext(gen->context, buffer, &module, &problem))
        internal_error(problem);
    LLVMValueRef type;
    LLVMGetNamedMetadataOperands(module, "type", &type);
    LLVMDisposeModule(module);
    return LLVMValueAsMetadata(type);
}

/* Of an array seen through a descriptor. LLVM's C interface can build only constant sizes, so
 * this type is written as IR.
 */
static LLVMMetadataRef describe_descriptor(Generator *gen, Type type) {
    g_autoptr(GString) text = g_string_new("!type = !{!0}\n");
    g_string_append_printf(text,
                           "!0 = !DICompositeType(tag: DW_TAG_array_type,"
                           " baseType: !DIBasicType(name: \"%s\", size: %d, encoding: %d),"
                           " dataLocation: !DIExpression(DW_OP_push_object_address, DW_OP_deref),"
                           " elements: !{",
                           base_type_name(type.base), (int)scalar_bytes(gen, type.base) * CHAR_BIT,
                           type.base == TYPE_REAL ? DW_ATE_FLOAT : DW_ATE_SIGNED);
    for (uint32_t d = 0; d < type.rank; d++)
        g_string_append_printf(text,
                               "%s!DISubrange(count: !DIExpression(DW_OP_push_object_address,"
                               " DW_OP_plus_uconst, %u, DW_OP_deref))",
                               d > 0 ? ", " : "", (d + 1) * WORD_BYTES);
    return parse_type(gen, g_string_append(text, "})"));
}

/* Only the result is told: the parameters are described as variables. */
static LLVMMetadataRef describe_signature(Generator *gen, const Function *function) {
    bool has_one_result = function && function->results.count == 1;
    LLVMMetadataRef result =
        has_one_result ? describe_scalar(gen, function->results.items[0]) : NULL;
    return LLVMDIBuilderCreateSubroutineType(gen->debug->builder, gen->debug->file, &result, 1,
                                             LLVMDIFlagZero);
}

/* Variables */

void debug_array_moved(Generator *gen, const Symbol *symbol) {
    LLVMValueRef descriptor = gen->debug ? gen->debug->descriptors[symbol->index] : NULL;
    if (!descriptor)
        return;
    Place array = place_of_symbol(gen, symbol);
    LLVMValueRef word = LLVMBuildPtrToInt(gen->builder, array.address, gen->i64, "endereco");
    LLVMValueRef words = LLVMGetUndef(LLVMArrayType(gen->i64, symbol->type.rank + 1));
    words = LLVMBuildInsertValue(gen->builder, words, word, 0, "descritor");
    for (uint32_t d = 0; d < symbol->type.rank; d++) {
        word = LLVMBuildSExt(gen->builder, array.sizes[d], gen->i64, "largo");
        words = LLVMBuildInsertValue(gen->builder, words, word, d + 1, "descritor");
    }
    LLVMBuildStore(gen->builder, words, descriptor);
}

static void declare_global(Generator *gen, const Symbol *symbol, LLVMValueRef slot,
                           LLVMMetadataRef type) {
    const Debug *debug = gen->debug;
    const char *name = symbol->name.text;
    LLVMMetadataRef variable = LLVMDIBuilderCreateGlobalVariableExpression(
        debug->builder, debug->unit, name, strlen(name), "", 0, debug->file,
        source_line_of(gen->source, symbol->name.span.start), type, true,
        LLVMDIBuilderCreateExpression(debug->builder, NULL, 0), NULL, 0);
    LLVMGlobalSetMetadata(slot, LLVMGetMDKindIDInContext(gen->context, "dbg", strlen("dbg")),
                          variable);
}

/* `number` counts the parameters from 1, and is 0 for any other variable. */
static void declare_local(Generator *gen, const Symbol *symbol, LLVMValueRef slot,
                          LLVMMetadataRef type, uint32_t number) {
    const Debug *debug = gen->debug;
    const char *name = symbol->name.text;
    uint32_t line = source_line_of(gen->source, symbol->name.span.start);
    LLVMMetadataRef variable =
        number > 0
            ? LLVMDIBuilderCreateParameterVariable(debug->builder, debug->function, name,
                                                   strlen(name), number, debug->file, line, type,
                                                   true, LLVMDIFlagZero)
            : LLVMDIBuilderCreateAutoVariable(debug->builder, debug->function, name, strlen(name),
                                              debug->file, line, type, true, LLVMDIFlagZero, 0);
    llvm_declare_variable(debug->builder, slot, variable,
                          LLVMDIBuilderCreateExpression(debug->builder, NULL, 0),
                          location_of(gen, symbol->name.span), LLVMGetInsertBlock(gen->builder));
}

static void describe_variable(Generator *gen, const Symbol *symbol, uint32_t number) {
    LLVMValueRef slot = storage_of(gen, symbol)->slot;
    bool is_indirect = !slot || storage_of(gen, symbol)->on_heap;
    if (is_indirect && gen->options->optimization > 0)
        return; /* the optimizer would remove a descriptor, which nothing reads */
    if (is_indirect) {
        LLVMTypeRef words = LLVMArrayType(gen->i64, symbol->type.rank + 1);
        slot = storage_zeroed_slot(gen, symbol, words, ".descritor");
        gen->debug->descriptors[symbol->index] = slot;
    }
    if (symbol->kind == SYMBOL_PARAMETER)
        debug_array_moved(gen, symbol);
    LLVMMetadataRef type =
        is_indirect ? describe_descriptor(gen, symbol->type) : describe_slot(gen, symbol);
    if (symbol->kind == SYMBOL_GLOBAL)
        declare_global(gen, symbol, slot, type);
    else
        declare_local(gen, symbol, slot, type, number);
}

static void describe_scope(Generator *gen, const Function *function) {
    SymbolList symbols = function ? function->locals : gen->program->symbols;
    for (uint32_t i = 0; function && i < function->parameters.count; i++)
        describe_variable(gen, function->parameters.items[i].symbol, i + 1);
    for (uint32_t i = 0; i < symbols.count; i++) {
        if (function || symbols.items[i]->kind == SYMBOL_GLOBAL)
            describe_variable(gen, symbols.items[i], 0);
    }
}

/* Functions */

void debug_enter_function(Generator *gen, const char *name, Span span) {
    Debug *debug = gen->debug;
    if (!debug)
        return;
    uint32_t line = source_line_of(gen->source, span.start);
    debug->function = LLVMDIBuilderCreateFunction(
        debug->builder, debug->file, name, strlen(name), "", 0, debug->file, line,
        describe_signature(gen, gen->frame.function), true, true, line, LLVMDIFlagPrototyped,
        gen->options->optimization > 0);
    LLVMSetSubprogram(gen->frame.llvm, debug->function);
    /* A debugger stops at the first instruction that has a line: the variables must exist by then.
     */
    debug->in_prologue = describes_variables(gen);
}

void debug_end_prologue(Generator *gen) {
    if (!describes_variables(gen))
        return;
    describe_scope(gen, gen->frame.function);
    gen->debug->in_prologue = false;
}
