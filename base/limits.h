/* The limits of the language. Past each there is one quick error that names it. */
#pragma once

enum {
    LIMIT_SOURCE_MIB = 16,
    LIMIT_SOURCE_BYTES = LIMIT_SOURCE_MIB * 1024 * 1024,
    /* Every phase after the parser is recursive: this bounds the stack that they use. */
    LIMIT_TREE_DEPTH = 2000,
    LIMIT_ARRAY_RANK = 8,
    LIMIT_ARRAY_ELEMENTS = 100000000,
};
