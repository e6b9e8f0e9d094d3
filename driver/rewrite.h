/* What the commands that change a program share. The new text is printed, or with --write replaces
 * the file, or with --check is only compared with it.
 */
#pragma once

#include "driver/command.h"

extern const Option *const REWRITE_OPTIONS[];

/* Takes `original` through the phases that it needs. Returns a compilation of the new text, or NULL
 * to leave the text as it is. The diagnostics of the text that the user ends up with are shown.
 */
typedef Compilation *Rewriter(Compilation *original);

/* Rewrites each file that the command line names, and returns the highest status of any. */
Status rewrite_files(const Invocation *invocation, Rewriter *rewriter);
