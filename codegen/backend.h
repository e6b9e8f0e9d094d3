/* What the files that work on a finished module share: codegen.c, embedded.c, lines.c and jit.c. */
#pragma once

#include "codegen/codegen.h"
#include "codegen/llvm.h"

#include <llvm-c/Error.h>

/* Makes LLVM ready to generate code for this machine. It may be called again. */
void backend_initialize(void);

/* LLVM refuses only what we got wrong, so any `error` is an internal one. */
void backend_require(LLVMErrorRef error);

/* Copies into `module` the parts of the runtime that it uses. */
void backend_link_runtime(LLVMModuleRef module);

/* tools/inspect/recorder.c, as an object file. */
GBytes *backend_recorder(void);

/* Prints `module`, which loses its debug information unless that is for a debugger. */
CodeLines backend_ir_lines(Arena *arena, LLVMModuleRef module, DebugLevel debug);

/* Joins lines of IR, with each line of the source as a comment above its instructions. */
GBytes *backend_commented_ir(Arena *arena, CodeLines lines, const Source *source);

/* Takes apart assembly that has debug information, and leaves that out. */
CodeLines backend_assembly_lines(Arena *arena, GBytes *assembly);
