/* Several files in one input. A line such as `== casos/01.in` starts each. */
#pragma once

#include "base/arena.h"

typedef struct {
    const char *name, *text;
} BundledFile;
typedef LIST_OF(BundledFile) Bundle;

#define BUNDLE_MARK "== "

/* What comes before the first mark is left out. */
Bundle bundle_split(Arena *arena, const char *text, const char *mark);

/* A zip of the files. One whose name ends in .zip is made from its own text in the same way, with
 * one `=` more in the mark.
 */
GString *bundle_zip(Arena *arena, const char *text, const char *mark);
