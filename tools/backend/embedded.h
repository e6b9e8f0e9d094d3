/* Code for the user's programs, which is compiled when tppc is built and carried inside it. */
#pragma once

#include <glib.h>

#include "codegen/llvm.h"

/* tools/optimize/runtime/magnitude.c and tools/inspect/recorder.c, as object files. */
GBytes *embedded_magnitude(void);
GBytes *embedded_recorder(void);

/* Copies into `module` the parts that it uses of runtime/ and of magnitude.c. */
void embedded_add_runtime(LLVMModuleRef module);
