/* The back end in order: translate the tree, verify the IR, optimize it, add the runtime, and write
 * it out. The translation starts in program.c; all the other steps are LLVM's.
 */
#include "codegen/codegen.h"

#include <llvm-c/Analysis.h>
#include <llvm-c/Target.h>
#include <llvm-c/TargetMachine.h>
#include <llvm-c/Transforms/PassBuilder.h>

#include "base/bug.h"
#include "base/text.h"
#include "codegen/backend.h"
#include "codegen/generator.h"

const char *codegen_llvm_version(void) {
    return LLVM_VERSION_STRING;
}

void backend_initialize(void) {
    if (LLVMInitializeNativeTarget() || LLVMInitializeNativeAsmPrinter())
        internal_error("this LLVM cannot generate code for this machine");
}

void backend_require(LLVMErrorRef error) {
    if (error)
        internal_error(LLVMGetErrorMessage(error));
}

/* A generic processor, so that the executable also runs on the teacher's machine. */
static LLVMTargetMachineRef create_machine(const char *triple, int optimization) {
    static const LLVMCodeGenOptLevel LEVELS[] = {LLVMCodeGenLevelNone, LLVMCodeGenLevelLess,
                                                 LLVMCodeGenLevelDefault,
                                                 LLVMCodeGenLevelAggressive};
    LLVMTargetRef target;
    char *problem;
    if (LLVMGetTargetFromTriple(triple, &target, &problem))
        internal_error(problem);
    return LLVMCreateTargetMachine(target, triple, "generic", "", LEVELS[optimization],
                                   LLVMRelocPIC, LLVMCodeModelDefault);
}

/* Aims `module` at this machine, and returns what will generate its code. */
static LLVMTargetMachineRef target_this_machine(LLVMModuleRef module, int optimization) {
    backend_initialize();
    char *triple = LLVMGetDefaultTargetTriple();
    LLVMTargetMachineRef machine = create_machine(triple, optimization);
    LLVMTargetDataRef layout = LLVMCreateTargetDataLayout(machine);
    LLVMSetTarget(module, triple);
    LLVMSetModuleDataLayout(module, layout);
    LLVMDisposeTargetData(layout);
    LLVMDisposeMessage(triple);
    return machine;
}

static void verify(LLVMModuleRef module) {
    char *problem;
    if (LLVMVerifyModule(module, LLVMReturnStatusAction, &problem))
        internal_error(problem);
    LLVMDisposeMessage(problem);
}

static void optimize(LLVMModuleRef module, LLVMTargetMachineRef machine, int optimization) {
    g_autofree char *passes = g_strdup_printf("default<O%d>", optimization);
    LLVMPassBuilderOptionsRef options = LLVMCreatePassBuilderOptions();
    LLVMPassBuilderOptionsSetSLPVectorization(options, optimization >= 2); /* as clang does */
    backend_require(LLVMRunPasses(module, passes, machine, options));
    LLVMDisposePassBuilderOptions(options);
}

static GBytes *write_ir(LLVMModuleRef module, const Source *source, DebugLevel debug) {
    Arena *arena = arena_new();
    GBytes *text = backend_commented_ir(arena, backend_ir_lines(arena, module, debug), source);
    arena_free(arena);
    return text;
}

static GBytes *write_machine_code(LLVMModuleRef module, LLVMTargetMachineRef machine,
                                  LLVMCodeGenFileType type) {
    char *problem;
    LLVMMemoryBufferRef buffer;
    LLVMSetTargetMachineAsmVerbosity(machine, type == LLVMAssemblyFile);
    if (LLVMTargetMachineEmitToMemoryBuffer(machine, module, type, &problem, &buffer))
        internal_error(problem);
    GBytes *bytes = g_bytes_new(LLVMGetBufferStart(buffer), LLVMGetBufferSize(buffer));
    LLVMDisposeMemoryBuffer(buffer);
    return bytes;
}

/* The module's name is printed in a comment, which a line end in it would close. */
static LLVMModuleRef create_module(LLVMContextRef context, const Source *source) {
    g_autoptr(GString) name = g_string_new(NULL);
    text_append_visible(name, source->name);
    return LLVMModuleCreateWithNameInContext(name->str, context);
}

typedef struct {
    LLVMContextRef context;
    LLVMModuleRef module;
    LLVMTargetMachineRef machine;
} Translation;

static Translation translate(const Program *program, const Source *source,
                             const CodegenOptions *options, CodeKind kind) {
    LLVMContextRef context = LLVMContextCreate();
    /* Names cost time, and nobody reads them in an object. LLVM's parser, which debug.c calls,
     * does not work without them.
     */
    bool is_object = kind == CODE_OBJECT || kind == CODE_BARE_OBJECT;
    LLVMContextSetDiscardValueNames(context, is_object && options->debug != DEBUG_FULL);
    LLVMModuleRef module = create_module(context, source);
    LLVMTargetMachineRef machine = target_this_machine(module, options->optimization);

    generate_program(module, program, source, options);
    verify(module);
    if (options->optimization > 0)
        optimize(module, machine, options->optimization);
    return (Translation){context, module, machine};
}

static void dispose(Translation translation) {
    LLVMDisposeModule(translation.module);
    LLVMDisposeTargetMachine(translation.machine);
    LLVMContextDispose(translation.context);
}

GBytes *codegen_emit(const Program *program, const Source *source, const CodegenOptions *options,
                     CodeKind kind) {
    CodegenOptions chosen = *options;
    if (kind == CODE_LLVM && chosen.debug == DEBUG_NONE)
        chosen.debug = DEBUG_LINES; /* for the comments */
    Translation done = translate(program, source, &chosen, kind);
    if (options->checks && kind != CODE_BARE_OBJECT)
        backend_link_runtime(done.module);
    LLVMCodeGenFileType type = kind == CODE_ASSEMBLY ? LLVMAssemblyFile : LLVMObjectFile;
    GBytes *code = kind == CODE_LLVM ? write_ir(done.module, source, chosen.debug)
                                     : write_machine_code(done.module, done.machine, type);
    dispose(done);
    return code;
}

CodeLines codegen_list(Arena *arena, const Program *program, const Source *source,
                       const CodegenOptions *options, CodeKind kind) {
    CodegenOptions chosen = *options;
    chosen.debug = DEBUG_LINES;
    Translation done = translate(program, source, &chosen, kind);
    g_autoptr(GBytes) assembly =
        kind == CODE_LLVM ? NULL : write_machine_code(done.module, done.machine, LLVMAssemblyFile);
    CodeLines lines = assembly ? backend_assembly_lines(arena, assembly)
                               : backend_ir_lines(arena, done.module, chosen.debug);
    dispose(done);
    return lines;
}
