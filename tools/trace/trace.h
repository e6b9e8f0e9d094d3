/* The trace of a run, or "teste de mesa": each statement that ran, and what it changed.
 * docs/trace.md describes the table and the JSON.
 */
#pragma once

#include <jansson.h>

#include "tools/frontend/compilation.h"

enum { TRACE_USUAL_STEPS = 10000, TRACE_MOST_STEPS = 1000000 };

typedef struct Trace Trace;

/* Runs, in a child process, a compilation that was checked with no error. With NULL for `input`,
 * the program reads our standard input. The trace lives in the compilation's arena. Returns NULL
 * if the system would not start the child.
 */
const Trace *trace_run(const Compilation *compilation, GBytes *input, uint32_t max_steps);

json_t *trace_to_json(const Trace *trace);

/* Appends the same JSON as one line, without holding all of its values in memory. */
void trace_print_json(GString *out, const Trace *trace);

void trace_print_table(GString *out, const Trace *trace);
