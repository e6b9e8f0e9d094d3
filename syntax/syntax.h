/* From text to tree: scanning, the choice of version, statement ends and parsing. */
#pragma once

#include "ast/ast.h"
#include "base/diagnostic.h"
#include "base/language.h"
#include "syntax/token.h"

typedef struct {
    Version version;  /* the one that was asked for, or found */
    TokenList tokens; /* as scanned: with TOKEN_COMMENT and TOKEN_INVALID, and with no TOKEN_NL */
    Program *program; /* NULL if there is none. If there were errors, it may still be a guess */
} Syntax;

/* Reads a program. Lexical diagnostics have keys with -LEX-, and the others -SYN-. */
Syntax syntax_read(Arena *arena, const Source *source, Dialect dialect, Diagnostics *diagnostics);
