/* The whole program, as one LLVM module.
 *
 * The declarations and assignments outside functions become a function, `programa`, which ends by
 * calling `principal`. With checks, `main` has the runtime start it. Without, it is `main` itself.
 */
#include <string.h>

#include "codegen/generator.h"
#include "codegen/messages.def"

enum {
    PROMISED_CALLS = 100000,
    FRAME_BYTES_PER_BLOCK = 8, /* about twice what LLVM takes on x86-64 */
    USUAL_STACK_BYTES = 256 * 1024 * 1024,
    LARGEST_STACK_BYTES = 1024 * 1024 * 1024, /* endless recursion fills all of it */
};

static void for_each_global(Generator *gen, void (*action)(Generator *, const Symbol *)) {
    SymbolList symbols = gen->program->symbols;
    for (uint32_t i = 0; i < symbols.count; i++) {
        if (symbols.items[i]->kind == SYMBOL_GLOBAL)
            action(gen, symbols.items[i]);
    }
}

static void for_each_function(Generator *gen, void (*action)(Generator *, const Function *)) {
    StmtList items = gen->program->items;
    for (uint32_t i = 0; i < items.count; i++) {
        if (items.items[i]->kind == STMT_FUNCTION)
            action(gen, items.items[i]->as.function);
    }
}

static LLVMValueRef begin_parameterless(Generator *gen, const char *name) {
    LLVMValueRef function = add_function(gen, name, LLVMFunctionType(gen->i32, NULL, 0, false));
    begin_function(gen, function, NULL);
    return function;
}

/* Returns the function that runs the whole program, and gives its exit status. */
static LLVMValueRef generate_start_up(Generator *gen) {
    const Function *entry = gen->program->entry;
    LLVMValueRef principal = storage_of(gen, entry->symbol)->address;
    LLVMValueRef start_up = begin_parameterless(gen, "programa");
    debug_enter_function(gen, "programa", gen->program->items.items[0]->span);
    for_each_global(gen, storage_create);
    debug_end_prologue(gen);
    for_each_global(gen, storage_acquire);
    generate_block(gen, gen->program->items);

    bool is_empty = !LLVMGetFirstInstruction(LLVMGetEntryBasicBlock(start_up));
    if (is_empty && LLVMGlobalGetValueType(principal) == LLVMGlobalGetValueType(start_up)) {
        LLVMDeleteFunction(start_up);
        return principal;
    }
    locate(gen, entry->name.span);
    LLVMValueRef status = build_conversion(gen, build_call(gen, principal, NULL, 0), TYPE_INTEGER);
    for_each_global(gen, storage_release);
    LLVMBuildRet(gen->builder, status);
    return start_up;
}

/* Room for PROMISED_CALLS of any recursive function. Unoptimized code keeps each value that
 * outlives its block in a slot of its own, so there a frame grows with the number of blocks.
 */
static int64_t stack_size(Generator *gen) {
    int64_t blocks = 0;
    SymbolList symbols = gen->program->symbols;
    for (uint32_t i = 0; i < symbols.count; i++) {
        const Symbol *symbol = symbols.items[i];
        if (symbol->kind == SYMBOL_FUNCTION && symbol->function->is_recursive &&
            gen->options->optimization == 0)
            blocks = MAX(blocks, LLVMCountBasicBlocks(storage_of(gen, symbol)->address));
    }
    return CLAMP(blocks * FRAME_BYTES_PER_BLOCK * PROMISED_CALLS, USUAL_STACK_BYTES,
                 LARGEST_STACK_BYTES);
}

static LLVMValueRef generate_checked_main(Generator *gen, LLVMValueRef start_up) {
    LLVMValueRef function = begin_parameterless(gen, "main");
    locate(gen, gen->program->entry->name.span);
    LLVMValueRef arguments[] = {start_up, constant_i64(gen, stack_size(gen)),
                                fault_text(gen, PHRASE(MSG_FAULT_OUTPUT, NULL))};
    call_library(gen, "tpp_start", gen->void_type, arguments, 3);
    LLVMBuildUnreachable(gen->builder);
    return function;
}

static void generate_module(Generator *gen) {
    /* Declared first, so that any code can call any function. */
    for_each_function(gen, declare_function);
    LLVMValueRef start_up = generate_start_up(gen);
    for_each_function(gen, generate_function);
    if (gen->optimizer)
        for_each_function(gen, optimizer_unfold_recursion);

    LLVMValueRef exported = gen->options->checks ? generate_checked_main(gen, start_up) : start_up;
    LLVMSetValueName2(exported, "main", strlen("main"));
    LLVMSetLinkage(exported, LLVMExternalLinkage);
}

void generate_program(LLVMModuleRef module, const Program *program, const Source *source,
                      const CodegenOptions *options) {
    LLVMContextRef context = LLVMGetModuleContext(module);
    Arena *arena = arena_new();
    Generator gen = {
        .program = program,
        .source = source,
        .options = options,
        .arena = arena,
        .context = context,
        .module = module,
        .builder = LLVMCreateBuilderInContext(context),
        .void_type = LLVMVoidTypeInContext(context),
        .i32 = LLVMInt32TypeInContext(context),
        .i64 = LLVMInt64TypeInContext(context),
        .real =
            options->float32 ? LLVMFloatTypeInContext(context) : LLVMDoubleTypeInContext(context),
        .double_type = LLVMDoubleTypeInContext(context),
        .byte_pointer = llvm_pointer_to(LLVMInt8TypeInContext(context)),
        .storage = arena_alloc(arena, program->symbols.count * sizeof(Storage)),
    };
    /* Probes and debuggers expect one copy of each statement. */
    if (options->optimization > 0 && !options->probes && options->debug != DEBUG_FULL)
        gen.optimizer = optimizer_new(&gen);
    debug_begin(&gen);
    generate_module(&gen);
    debug_end(&gen);
    LLVMDisposeBuilder(gen.builder);
    arena_free(arena);
}
