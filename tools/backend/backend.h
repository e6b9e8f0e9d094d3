/* A checked compilation on its way to machine code. */
#pragma once

#include "codegen/codegen.h"
#include "tools/frontend/compilation.h"

/* The width of a `flutuante` and the language are the compilation's, whatever `options` says. */
GBytes *compilation_emit(const Compilation *compilation, CodegenOptions options, CodeKind kind);
CodeLines compilation_list(const Compilation *compilation, CodegenOptions options, CodeKind kind);
