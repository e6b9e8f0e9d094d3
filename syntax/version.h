/* TPP has two versions, and nothing in a file says which it is in. version.c finds out. */
#pragma once

#include "syntax/syntax.h"

/* Scans as the version that was asked for, or that the comments show, or else as 1.1. */
void version_scan(Syntax *syntax);

/* Sets `syntax->parser`. If the version is open, this may change it, and the tokens with it. */
void version_parse(Syntax *syntax);

/* The first statement that only computes a value and drops it, such as `a + 1`; or NULL. */
const Stmt *version_idle_statement(const Program *program);

/* In a 1.0 file, reports each comment that was meant as an initializer: `v := {1, 2}`. Its token
 * becomes a number, so that the statement has a value and gets no second error. Tells if any did.
 */
bool version_report_initializers(Syntax *syntax, Diagnostics *diagnostics);

/* Reports what the tree holds that its version does not have. */
void version_report_forms(const Syntax *syntax, Diagnostics *diagnostics);
