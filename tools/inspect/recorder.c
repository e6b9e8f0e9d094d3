/* The listener of `tppc trace`: it keeps each event of the probes, and ends the program when the
 * log takes no more. Like runtime/, it is part of the compiled program.
 */
#include <stdio.h>
#include <unistd.h>

#include "tools/inspect/probe.h"

/* Set by whoever loads the program. */
ProbeLog *tpp_probe_log;

static _Noreturn void tpp_close_log(ProbeLogState reason) {
    tpp_probe_log->state = reason;
    fflush(stdout);
    _exit(0);
}

void tpp_probe(uint32_t kind, uint32_t subject, uint32_t extent, double value) {
    ProbeLog *log = tpp_probe_log;
    ProbeEvent event = {kind, subject, extent, value};
    if (log->listener) {
        if (!log->listener(log->notes, &event))
            _exit(0);
        return;
    }
    if (log->steps_left == 0)
        tpp_close_log(PROBE_LOG_OUT_OF_STEPS);
    if (log->count == log->capacity)
        tpp_close_log(PROBE_LOG_FULL);
    log->events[log->count] = event;
    log->count++;
    if (kind <= PROBE_LAST_STEP)
        log->steps_left--;
}
