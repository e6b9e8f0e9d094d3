/* The formatter: a program in the one canonical layout, with all its comments. */
#pragma once

#include "pipeline/compilation.h"

/* The formatted text of a compilation in any phase, for the caller to g_free: UTF-8, with the
 * file's line ends and no byte-order mark. NULL if the program has a lexical or syntax error, or
 * cannot be laid out safely.
 */
char *format_text(const Compilation *compilation);
