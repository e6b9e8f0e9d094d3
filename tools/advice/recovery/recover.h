/* What to say about a file that does not parse. */
#pragma once

#include "base/diagnostic.h"
#include "syntax/version.h"

/* Reports the lexical and syntax errors of `reading`, one for each mistake. Returns the tree of
 * the program with its mistakes mended or left out, for an editor to work on; or NULL.
 */
Program *recover(Diagnostics *diagnostics, const Source *source, const Reading *reading,
                 bool pedantic);

/* In a 1.0 file that parses, warns of each comment that the writer took for a block. */
void recover_warn_of_braces(Diagnostics *diagnostics, const Source *source, const Reading *reading);
