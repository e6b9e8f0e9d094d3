/* Printed code, taken apart in lines that know where in the source they came from. */
#pragma once

#include "base/source.h"

typedef struct {
    const char *text;
    Position position; /* in the source. Its line is 0 if there is none */
} CodeLine;
typedef LIST_OF(CodeLine) CodeLines;

/* What LLVMModuleRef points to. Those who only read lines then need none of LLVM's headers. */
struct LLVMOpaqueModule;

/* Prints `module`, which loses its debug information unless it `keeps_debug`. */
CodeLines lines_of_ir(Arena *arena, struct LLVMOpaqueModule *module, bool keeps_debug);

/* Joins lines of IR, with each line of the source as a comment above its instructions. */
GBytes *lines_join_commented(Arena *arena, CodeLines lines, const Source *source);

/* Takes apart assembly that has debug information, and leaves that out. */
CodeLines lines_of_assembly(Arena *arena, GBytes *assembly);
