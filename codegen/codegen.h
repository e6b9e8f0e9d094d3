/* From the checked tree to LLVM IR, and on to machine code. Only this folder knows LLVM. */
#pragma once

#include "ast/ast.h"
#include "base/render.h"
#include "tools/inspect/probe.h"

typedef enum {
    DEBUG_NONE,
    DEBUG_LINES, /* only to tell where each line of printed code came from */
    DEBUG_FULL,  /* for a debugger */
} DebugLevel;

typedef struct {
    int optimization; /* 0 to 3 */
    bool checks;      /* false gives the textbook's translation, with no faults */
    bool float32;
    bool probes; /* the program tells what it does: see tools/inspect/probe.h */
    DebugLevel debug;
    /* The texts of faults are written into the program, ready to print. */
    Language language;
    DiagnosticRenderer *render_fault;
} CodegenOptions;

typedef enum {
    /* These three hold the run-time support that the program uses, and need only libc. */
    CODE_LLVM,
    CODE_ASSEMBLY,
    CODE_OBJECT,
    /* An object to be linked, or run, with codegen_runtime(): quicker to make. */
    CODE_BARE_OBJECT,
} CodeKind;

/* Translates a program that semantic analysis accepted. */
GBytes *codegen_emit(const Program *program, const Source *source, const CodegenOptions *options,
                     CodeKind kind);

typedef struct {
    const char *text;
    Position position; /* in the source. Its line is 0 if there is none */
} CodeLine;
typedef LIST_OF(CodeLine) CodeLines;

/* The lines of CODE_LLVM or CODE_ASSEMBLY, without the run-time support or debug information. */
CodeLines codegen_list(Arena *arena, const Program *program, const Source *source,
                       const CodegenOptions *options, CodeKind kind);

/* The run-time support, as an object file. */
GBytes *codegen_runtime(void);

/* Runs a CODE_BARE_OBJECT inside this process, and returns its status. As in an executable, the
 * program may instead end the process itself.
 */
int codegen_run(GBytes *object);

/* The same for an object with probes, whose events go to `log`. */
int codegen_run_recorded(GBytes *object, ProbeLog *log);

/* Such as "14.0.6". */
const char *codegen_llvm_version(void);
