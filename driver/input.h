/* From a name on the command line to a compilation. "-" is standard input. */
#pragma once

#include "driver/command.h"

/* Reads at most `limit` bytes. Complains and returns NULL if it cannot. */
GBytes *input_read(const Invocation *invocation, const char *path, size_t limit);

/* Reads a program, and runs no phase. Complains and returns NULL if it cannot. */
Compilation *input_open(const Invocation *invocation, const char *path);

typedef enum { UNTIL_PARSED, UNTIL_CHECKED } LastPhase;

/* Reads a program, runs the phases up to `last`, and shows the diagnostics. The caller frees
 * `*compilation`, which is NULL if there was nothing to read.
 */
Status input_compile(const Invocation *invocation, const char *path, LastPhase last,
                     Compilation **compilation);
