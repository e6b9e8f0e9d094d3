#include "tools/trace/witness.h"

#include "tools/backend/backend.h"
#include "tools/trace/recording.h"

enum { MOST_OPEN_LOOPS = 256 };

static void follow(const Compilation *compilation, GBytes *input, double cpu_seconds,
                   ProbeListener *listener, void *notes, size_t size) {
    BackendOptions options = {.checks = true, .probes = true, .render_fault = render_plain};
    g_autoptr(GBytes) object = compilation_emit(compilation, options, CODE_BARE_OBJECT);
    recording_follow(object, input, cpu_seconds, listener, notes, size);
}

/* Which `escreva`? */

typedef struct {
    uint32_t lines_left;
    Span span;
} WriterNotes;

static bool count_lines(void *data, const ProbeEvent *event) {
    WriterNotes *notes = data;
    if (event->kind != PROBE_WRITE)
        return true;
    notes->span = (Span){event->subject, event->extent};
    return --notes->lines_left > 0;
}

bool witness_writer(const Compilation *compilation, GBytes *input, uint32_t line,
                    double cpu_seconds, Span *span) {
    WriterNotes notes = {.lines_left = line};
    follow(compilation, input, cpu_seconds, count_lines, &notes, sizeof notes);
    *span = notes.span;
    return notes.lines_left == 0;
}

/* Which loop? Not the one that ran last, which may be a sound loop inside an endless one. It is the
 * outermost that has not been left, and that was still turning in the second half of the run.
 */

typedef struct {
    Span condition;
    uint32_t call_depth;
    uint64_t last_turn;
} OpenLoop;

typedef struct {
    uint64_t now; /* in events */
    uint32_t call_depth, loop_count;
    OpenLoop loops[MOST_OPEN_LOOPS];
    Span last_function;
    uint64_t last_call;
} LoopNotes;

static OpenLoop *innermost_of_this_call(LoopNotes *notes) {
    OpenLoop *loop = notes->loop_count > 0 ? &notes->loops[notes->loop_count - 1] : NULL;
    return loop && loop->call_depth == notes->call_depth ? loop : NULL;
}

static void note_until(LoopNotes *notes, Span condition, bool leaves) {
    const OpenLoop *loop = innermost_of_this_call(notes);
    bool is_open = loop && loop->condition.start == condition.start;
    uint32_t place = notes->loop_count - is_open;
    if (place == MOST_OPEN_LOOPS)
        return;
    notes->loops[place] = (OpenLoop){condition, notes->call_depth, notes->now};
    notes->loop_count = leaves ? place : place + 1;
}

static bool track_loops(void *data, const ProbeEvent *event) {
    LoopNotes *notes = data;
    Span span = {event->subject, event->extent};
    notes->now++;
    if (event->kind == PROBE_UNTIL) {
        note_until(notes, span, event->value != 0);
    } else if (event->kind == PROBE_CALL) {
        notes->call_depth++;
        notes->last_function = span;
        notes->last_call = notes->now;
    } else if (event->kind == PROBE_RETURN) {
        while (innermost_of_this_call(notes))
            notes->loop_count--;
        notes->call_depth--;
    }
    return true;
}

Repetition witness_repetition(const Compilation *compilation, GBytes *input, double cpu_seconds,
                              Span *span) {
    LoopNotes notes = {0};
    follow(compilation, input, cpu_seconds, track_loops, &notes, sizeof notes);
    for (uint32_t i = 0; i < notes.loop_count; i++) {
        *span = notes.loops[i].condition;
        if (notes.loops[i].last_turn > notes.now / 2)
            return REPETITION_LOOP;
    }
    *span = notes.last_function;
    return notes.last_call > notes.now / 2 ? REPETITION_CALLS : REPETITION_NONE;
}
