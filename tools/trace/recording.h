/* Running a program that was compiled with probes. recording.c, which also has trace_run, and
 * witness.c are the only files of this folder that need LLVM or an operating system.
 *
 * The program runs in a child process, so nothing that it does can end ours. What the listener of
 * its events writes is in memory that the two share, so it is there however the child ends.
 */
#pragma once

#include <glib.h>

#include "tools/inspect/probe.h"

/* Runs a CODE_BARE_OBJECT for at most `cpu_seconds`, discarding its output and giving each event to
 * `listener`. What that writes in the `size` bytes of `notes` comes back.
 */
void recording_follow(GBytes *object, GBytes *input, double cpu_seconds, ProbeListener *listener,
                      void *notes, size_t size);
