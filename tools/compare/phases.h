/* What it takes to agree with us, in each phase. */
#pragma once

#include "tools/compare/answer.h"

/* names.c: each judges the answer of a command that ended by itself. */

Finding compare_tokens(Compilation *compilation, const Answer *answer);
Finding compare_syntax(Compilation *compilation, const Answer *answer);
Finding compare_check(Compilation *compilation, const Answer *answer, bool with_warnings);

/* run.c */

Finding compare_run(const Comparison *comparison, const Subject *subject);

/* compare.c */

/* The first error, of a compilation that has one. */
const Diagnostic *compare_first_error(const Compilation *compilation);

/* A text that the command printed, fit to be quoted. */
const char *compare_excerpt(Arena *arena, const char *text);
