/* The page of `tppc explore`: what every phase made, with the scripts of tools/page/web/ that show
 * it.
 */
#pragma once

#include "tools/frontend/compilation.h"
#include "tools/views/json.h"

/* A page takes over a kilobyte for each token, and a browser must hold it all. */
enum { EXPLORE_MOST_TOKENS = 20000, EXPLORE_MOST_LINES = 10000 };

typedef struct {
    GBytes *input; /* what the program reads */
    bool checks;
    bool warnings;
} ExploreOptions;

/* Whether a compilation, after compilation_parse, is within the limits above. */
bool explore_fits(const Compilation *compilation);

/* The `PageData` of tools/page/web/types.d.ts. It takes a compilation after compilation_parse,
 * which returned `parsed`, and runs the other phases itself, as far as errors allow. Returns NULL
 * if the system would not run the program.
 */
json_t *explore_data(Compilation *compilation, bool parsed, ExploreOptions options);

/* Appends the page, and releases `data`. */
void explore_print_page(GString *out, const Compilation *compilation, json_t *data);
