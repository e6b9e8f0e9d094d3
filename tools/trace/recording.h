/* Running a program that was compiled with probes, and keeping what they tell.
 *
 * The program runs in a child process, so nothing that it does can end ours. The two share the
 * memory of the log, which therefore holds every event however the child ends.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "tools/inspect/probe.h"

typedef struct {
    ProbeLog *log;
    char *out, *err; /* what the program printed */
    int status;
    int signal; /* that ended it, or 0 */
} Recording;

/* Runs a CODE_BARE_OBJECT on `input`, or on our standard input if that is NULL. Returns false if
 * the system refuses.
 */
bool recording_make(Recording *recording, GBytes *object, GBytes *input, uint32_t max_steps);

/* Runs it for at most `cpu_seconds`, discarding its output and giving each event to `listener`.
 * What that writes in the `size` bytes of `notes` comes back, however the child ends.
 */
void recording_follow(GBytes *object, GBytes *input, double cpu_seconds, ProbeListener *listener,
                      void *notes, size_t size);

void recording_clear(Recording *recording);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Recording, recording_clear)
