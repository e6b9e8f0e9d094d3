/* LLVM's C interface for building IR, and what differs in it between versions 14 and 22. */
#pragma once

#include <llvm-c/Core.h>
#include <llvm-c/Error.h>
#include <llvm-c/TargetMachine.h>
#include <llvm/Config/llvm-config.h>

/* Up to LLVM 14 a pointer's type tells what it points to. Later there is only `ptr`: the element
 * is then ignored, and a cast between pointers emits nothing.
 */
static inline LLVMTypeRef llvm_pointer_to(LLVMTypeRef element) {
    return LLVMPointerType(element, 0);
}

/* How many types select a variant of `llvm.stacksave`: since LLVM 18, that of its result. */
enum { LLVM_STACKSAVE_OVERLOADS = LLVM_VERSION_MAJOR >= 18 ? 1 : 0 };
