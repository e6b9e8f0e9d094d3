/* The parser at work: every shift and reduction, up to the end or to the first error. */
#pragma once

#include "pipeline/compilation.h"
#include "views/json.h"

/* Both need compilation_parse to have run, whatever that returned. */
void parser_steps_print(GString *out, const Compilation *compilation);
json_t *parser_steps_to_json(const Compilation *compilation);
