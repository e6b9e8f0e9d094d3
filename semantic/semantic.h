/* Semantic analysis: the rules that a grammar cannot state. The parser takes `x := f(1, 2)` whether
 * or not `x` was declared, and however many parameters `f` has.
 *
 * The checker walks the tree once, in source order, with a table of the names declared so far. A
 * declaration adds a name to the table, and a use looks it up. Types then go from the leaves of an
 * expression to its root. For `flutuante: x`, `inteiro: n` and then `x := n / 2`:
 *
 *     n          the table says `inteiro`
 *     2          a literal without a point: `inteiro`
 *     n / 2      both sides are `inteiro`, so it is too
 *     x := ...   `x` is a `flutuante`: the quotient goes inside a conversion node, with a warning
 *
 * A wrong expression gets the type TYPE_ERROR, which every later check accepts in silence. So if
 * `n` was never declared, there is one message, and none about `/` or `:=`.
 */
#pragma once

#include "ast/ast.h"
#include "base/diagnostic.h"
#include "base/language.h"

/* Checks `program`, and fills in all that ast.h marks as "checked". If it reports no error, every
 * name has its symbol, every expression has its type, and every conversion is a node.
 */
void semantic_check(Arena *arena, const Source *source, Program *program, Dialect dialect,
                    Diagnostics *diagnostics);
