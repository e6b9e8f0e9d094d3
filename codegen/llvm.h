/* LLVM's C interface for building IR, and all that differs in it between versions 14 and 22. */
#pragma once

#include <llvm-c/Core.h>
#include <llvm-c/DebugInfo.h>
#include <llvm/Config/llvm-config.h>

/* Up to LLVM 14 a pointer's type tells what it points to. Later there is only `ptr`: the element
 * is then ignored, and a cast between pointers emits nothing.
 */
static inline LLVMTypeRef llvm_pointer_to(LLVMTypeRef element) {
    return LLVMPointerType(element, 0);
}

/* How many types select a variant of `llvm.stacksave`: since LLVM 18, that of its result. */
enum { LLVM_STACKSAVE_OVERLOADS = LLVM_VERSION_MAJOR >= 18 ? 1 : 0 };

/* Tells where a variable is. Up to LLVM 18 that takes a call to an intrinsic; later, a record. */
#if LLVM_VERSION_MAJOR >= 19
#define llvm_declare_variable LLVMDIBuilderInsertDeclareRecordAtEnd
#else
#define llvm_declare_variable LLVMDIBuilderInsertDeclareAtEnd
#endif
