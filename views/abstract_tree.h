/* The abstract syntax tree as a textbook draws it: an operator above its operands, and no
 * parentheses, since the shape already says what they said.
 */
#pragma once

#include "pipeline/compilation.h"
#include "views/tree.h"

/* Of a program that was parsed without errors, and not yet checked. It lives in its arena. */
TreeNode *abstract_tree(const Compilation *compilation);
