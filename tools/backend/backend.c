#include "tools/backend/backend.h"

static CodegenOptions complete(const Compilation *compilation, CodegenOptions options) {
    options.float32 = compilation->options.dialect.float32;
    options.language = compilation->options.language;
    return options;
}

GBytes *compilation_emit(const Compilation *compilation, CodegenOptions options, CodeKind kind) {
    options = complete(compilation, options);
    return codegen_emit(compilation->syntax.program, compilation->source, &options, kind);
}

CodeLines compilation_list(const Compilation *compilation, CodegenOptions options, CodeKind kind) {
    options = complete(compilation, options);
    return codegen_list(compilation->arena, compilation->syntax.program, compilation->source,
                        &options, kind);
}
