/* Semantic analysis: what a grammar cannot say about names, types and flow. */
#pragma once

#include "ast/ast.h"
#include "base/diagnostic.h"
#include "base/language.h"

/* Checks `program`, and fills in all that ast.h marks as "checked". If it reports no error, every
 * name has its symbol, every expression has its type, and every conversion is a node.
 */
void semantic_check(Arena *arena, const Source *source, Program *program, Dialect dialect,
                    Diagnostics *diagnostics);
