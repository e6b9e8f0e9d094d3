/* Nothing in a file says whether it is TPP 1.0 or 1.1. Its comments usually tell. Where they do
 * not, the file is read both ways, and the reading that works, or that gets further, wins.
 */
#pragma once

#include "base/language.h"
#include "syntax/parser.h"

/* A file, scanned and parsed as one version. */
typedef struct {
    Version version;
    TokenList tokens;
    Parser parser;
    bool has_evidence;
    Span evidence; /* the opening of the comment that made the file 1.0 */
} Reading;

Reading version_choose(Arena *arena, const Source *source, Dialect dialect);

/* The first assignment outside functions that is a chain, which 1.1 forbids; or NULL. */
const Stmt *version_outer_chain(const Program *program);

/* The first statement that has no effect; or NULL. */
const Stmt *version_idle_statement(const Program *program);
