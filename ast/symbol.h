/* A symbol is what a name stands for. Semantic analysis makes one for each declaration, and points
 * every use of the name at it, so no later phase looks a name up.
 */
#pragma once

#include "ast/type.h"
#include "base/source.h"

/* A name where it was written. Its text is in NFC, and equal texts share one address. */
typedef struct {
    const char *text;
    Span span;
} Name;

typedef enum { SYMBOL_GLOBAL, SYMBOL_LOCAL, SYMBOL_PARAMETER, SYMBOL_FUNCTION } SymbolKind;

typedef struct Function Function;

typedef struct {
    SymbolKind kind;
    Name name;          /* at its first declaration */
    uint32_t index;     /* its place in the program's list of symbols */
    Type type;          /* of a variable */
    int32_t *sizes;     /* one for each dimension; 0 where only the running program knows it */
    Function *function; /* the function that it names or belongs to; NULL for a global */
    bool read;          /* for a function: another one, or the file itself, calls it */
    bool written;
    bool redeclared; /* its scope declares this name more than once */
} Symbol;
typedef LIST_OF(Symbol *) SymbolList;
