/* What the front end gives to the scripts of tools/page/web/. */
#pragma once

#include "tools/frontend/compilation.h"
#include "tools/views/json.h"

/* A page takes over a kilobyte for each token, and a browser must hold it all. */
enum { EXPLORE_MOST_TOKENS = 20000, EXPLORE_MOST_LINES = 10000 };

/* Whether a compilation, after compilation_parse, is within the limits above. */
bool explore_fits(const Compilation *compilation);

/* The `PageData` of tools/page/web/types.d.ts, without listings or a trace. It takes a compilation
 * after compilation_parse, which returned `parsed`, and checks it if it can.
 */
json_t *explore_data(Compilation *compilation, bool parsed, bool warnings);
