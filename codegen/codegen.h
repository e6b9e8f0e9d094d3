/* Code generation: from the checked tree to machine code. codegen.c explains the method. */
#pragma once

#include "ast/ast.h"
#include "base/render.h"

typedef struct {
    int optimization; /* how hard LLVM works on the code: 0 to 3 */
    bool checks;      /* false gives the textbook's translation, with no faults */
    bool float32;
    /* The texts of faults are written into the program, ready to print. */
    Language language;
    DiagnosticRenderer *render_fault;
} CodegenOptions;

/* Translates a program that semantic analysis accepted. Returns the bytes of an object file:
 * machine code that still lacks the runtime and libc, which link.h adds.
 */
GBytes *codegen_object(const Program *program, const Source *source, const CodegenOptions *options);
