/* What the files that work on a finished module share: codegen.c, embedded.c and jit.c. */
#pragma once

#include "codegen/llvm.h"

#include <llvm-c/Error.h>

/* Makes LLVM ready to generate code for this machine. It may be called again. */
void backend_initialize(void);

/* LLVM refuses only what we got wrong, so any `error` is an internal one. */
void backend_require(LLVMErrorRef error);

/* Copies into `module` the parts of the runtime that it uses. */
void backend_link_runtime(LLVMModuleRef module);
