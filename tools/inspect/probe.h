/* What a program compiled with probes tells while it runs.
 *
 * The program only calls tpp_probe, and is linked with some listener that defines it. recorder.c
 * keeps every event, or passes each on to a function that notes only what it needs, and so can
 * follow a run of any length.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    /* A step has ended. `subject` and `extent` are the start and the end of its span. */
    PROBE_STATEMENT,
    PROBE_READ,
    PROBE_WRITE, /* it has printed one line */
    PROBE_IF,    /* `value` is the outcome, 1 or 0 */
    PROBE_UNTIL, /* likewise */
    PROBE_CALL,  /* the function has its parameters */
    PROBE_RETURN,
    PROBE_LAST_STEP = PROBE_RETURN,

    /* Part of the next step. `subject` is the index of a symbol, and `extent` counts elements from
     * the start of its array.
     */
    PROBE_SIZE,     /* dimension number `extent` of the array has size `value` */
    PROBE_DECLARE,  /* after its sizes */
    PROBE_STORE,    /* of `value` */
    PROBE_CLEAR,    /* of a row with `value` dimensions */
    PROBE_ARGUMENT, /* a row of this array is passed to the function about to be entered */
    PROBE_ENTER,
    PROBE_BIND,   /* this array parameter takes the next of those rows */
    PROBE_RESULT, /* this function's result number `extent` is `value` */
} ProbeKind;

/* A double holds any `inteiro` exactly. */
void tpp_probe(uint32_t kind, uint32_t subject, uint32_t extent, double value);

typedef struct {
    ProbeKind kind;
    uint32_t subject, extent;
    double value;
} ProbeEvent;

typedef enum { PROBE_LOG_OPEN, PROBE_LOG_OUT_OF_STEPS, PROBE_LOG_FULL } ProbeLogState;

/* Returns false to end the program. */
typedef bool ProbeListener(void *notes, const ProbeEvent *event);

/* What recorder.c writes to. */
typedef struct {
    ProbeListener *listener; /* if there is one, it gets the events, and none is kept */
    void *notes;
    uint32_t steps_left;
    uint32_t count, capacity;
    ProbeLogState state;
    ProbeEvent events[];
} ProbeLog;
