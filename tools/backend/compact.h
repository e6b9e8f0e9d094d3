/* Checked arithmetic that is quick to compile, for a function that has thousands of operations. */
#pragma once

#include "codegen/generator.h"

/* For the hook `build_arithmetic`, given how many operations the function has so far. */
LLVMValueRef compact_arithmetic(Generator *gen, uint32_t earlier, const Expr *expr,
                                LLVMValueRef left, LLVMValueRef right);
