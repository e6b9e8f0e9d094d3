/* From the events of a run to its steps.
 *
 * The events are replayed against a call stack that holds no values: only the sizes of each array,
 * and which array each array parameter stands for. That is enough to turn "7 elements past the
 * start of `v`" into `M[1][3]`.
 */
#include <math.h>
#include <string.h>

#include "base/language.h"
#include "tools/backend/backend.h"
#include "tools/trace/recording.h"
#include "tools/trace/trace_steps.h"
#include "tools/views/diagnostic_json.h"

/* A variable of one frame. */
typedef struct Variable {
    const Symbol *symbol;
    uint32_t depth;
    const int32_t *sizes;
    const struct Variable *owner; /* of the elements: itself, but for an array parameter */
    uint32_t start;               /* how many of the owner's elements come before its first */
} Variable;

typedef struct {
    const Function *function; /* NULL outside functions */
    GHashTable *variables;    /* by symbol; each is added when it is first mentioned */
} Activation;

typedef struct {
    Trace *trace;
    Arena *arena;
    GArray *stack;                   /* of Activation */
    GQueue arguments;                /* of Variable: the rows that wait for their parameters */
    int32_t sizes[LIMIT_ARRAY_RANK]; /* of the array about to be declared */
    Step step;                       /* the one under way */
    char *output;                    /* the lines that no `escreva` has claimed yet */
    const char *stored;              /* the latest value */
} Replay;

static void push_frame(Replay *replay, const Function *function) {
    Activation frame = {function, g_hash_table_new(NULL, NULL)};
    g_array_append_val(replay->stack, frame);
}

static uint32_t current_depth(const Replay *replay) {
    return replay->stack->len - 1;
}

static Activation *frame_at(const Replay *replay, uint32_t depth) {
    return &g_array_index(replay->stack, Activation, depth);
}

static void pop_frame(Replay *replay) {
    g_hash_table_unref(frame_at(replay, current_depth(replay))->variables);
    g_array_set_size(replay->stack, current_depth(replay));
}

static Symbol *symbol_of(const Replay *replay, const ProbeEvent *event) {
    return replay->trace->compilation->syntax.program->symbols.items[event->subject];
}

static Variable *variable_of(Replay *replay, const ProbeEvent *event) {
    Symbol *symbol = symbol_of(replay, event);
    uint32_t depth = symbol->kind == SYMBOL_GLOBAL ? 0 : current_depth(replay);
    GHashTable *variables = frame_at(replay, depth)->variables;
    Variable *variable = g_hash_table_lookup(variables, symbol);
    if (!variable) {
        variable = ARENA_NEW(replay->arena, Variable);
        *variable = (Variable){symbol, depth, symbol->sizes, variable, 0};
        g_hash_table_insert(variables, symbol, variable);
    }
    return variable;
}

/* The part of `variable` with `rank` dimensions that starts `distance` elements into it. */
static Cell cell_at(Arena *arena, const Variable *variable, uint32_t distance, uint32_t rank) {
    uint32_t dimensions = variable->symbol->type.rank;
    int32_t *indices = dimensions > 0 ? arena_alloc(arena, dimensions * sizeof *indices) : NULL;
    for (uint32_t d = dimensions; d-- > 0 && distance > 0;) {
        indices[d] = (int32_t)(distance % variable->sizes[d]);
        distance /= variable->sizes[d];
    }
    return (Cell){variable->symbol, variable->depth, variable->sizes, indices, dimensions - rank};
}

/* The fewest digits that tell `value` from its neighbours. A `flutuante` never looks whole. */
static const char *value_text(const Replay *replay, BaseType base, double value) {
    if (base == TYPE_INTEGER)
        return phrase_number(replay->arena, (int64_t)value);
    if (!isfinite(value))
        return isnan(value) ? "nan" : value > 0 ? "inf" : "-inf";
    bool float32 = replay->trace->compilation->options.dialect.float32;
    char text[G_ASCII_DTOSTR_BUF_SIZE], format[sizeof "%.17g"];
    for (uint8_t digits = float32 ? FLT_DIG : DBL_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
        g_snprintf(format, sizeof format, "%%.%ug", digits);
        double back = g_ascii_strtod(g_ascii_formatd(text, sizeof text, format, value), NULL);
        if ((float32 ? (float)back : back) == value)
            break;
    }
    return arena_printf(replay->arena, "%s%s", text, strpbrk(text, ".e") ? "" : ".0");
}

static Change *add_change(Replay *replay, ChangeKind kind, const Variable *variable,
                          uint32_t distance, uint32_t rank) {
    Change change = {kind, .named = cell_at(replay->arena, variable, distance, rank)};
    change.owner = variable->owner == variable
                       ? change.named
                       : cell_at(replay->arena, variable->owner, variable->start + distance, rank);
    LIST_APPEND(replay->arena, replay->step.changes, change);
    return &replay->step.changes.items[replay->step.changes.count - 1];
}

static void declare(Replay *replay, Variable *variable) {
    uint32_t rank = variable->symbol->type.rank;
    if (rank > 0)
        variable->sizes = memcpy(arena_alloc(replay->arena, sizeof replay->sizes), replay->sizes,
                                 sizeof replay->sizes);
    add_change(replay, CHANGE_DECLARE, variable, 0, rank);
}

static void store(Replay *replay, const ProbeEvent *event) {
    const Variable *variable = variable_of(replay, event);
    replay->stored = value_text(replay, variable->symbol->type.base, event->value);
    add_change(replay, CHANGE_SET, variable, event->extent, 0)->value = replay->stored;
}

static void pass_argument(Replay *replay, const ProbeEvent *event) {
    Variable *row = ARENA_NEW(replay->arena, Variable);
    *row = *variable_of(replay, event);
    row->start += event->extent;
    g_queue_push_tail(&replay->arguments, row);
}

static void bind_parameter(Replay *replay, Variable *parameter) {
    const Variable *row = g_queue_pop_head(&replay->arguments);
    uint32_t rank = parameter->symbol->type.rank;
    parameter->owner = row->owner;
    parameter->start = row->start;
    parameter->sizes = row->sizes + (row->symbol->type.rank - rank);
    add_change(replay, CHANGE_BIND, parameter, 0, rank);
}

static void add_result(Replay *replay, const ProbeEvent *event) {
    BaseType base = symbol_of(replay, event)->function->results.items[event->extent];
    LIST_APPEND(replay->arena, replay->step.results, value_text(replay, base, event->value));
}

static void end_step(Replay *replay, StepKind kind, Span span) {
    Step step = replay->step;
    step.kind = kind;
    step.span = span;
    step.depth = current_depth(replay);
    step.function = frame_at(replay, step.depth)->function;
    LIST_APPEND(replay->arena, replay->trace->steps, step);
    replay->step = (Step){0};
    if (kind == STEP_RETURN)
        pop_frame(replay);
}

static void replay_event(Replay *replay, const ProbeEvent *event) {
    Step *step = &replay->step;
    Span span = {event->subject, event->extent};
    switch (event->kind) {
    case PROBE_STATEMENT: end_step(replay, STEP_STATEMENT, span); break;
    case PROBE_READ:
        step->read = replay->stored;
        end_step(replay, STEP_STATEMENT, span);
        break;
    case PROBE_WRITE:
        step->written = strsep(&replay->output, "\n");
        end_step(replay, STEP_STATEMENT, span);
        break;
    case PROBE_IF:
    case PROBE_UNTIL:
        step->outcome = event->value != 0;
        end_step(replay, event->kind == PROBE_IF ? STEP_IF : STEP_UNTIL, span);
        break;
    case PROBE_CALL: end_step(replay, STEP_CALL, span); break;
    case PROBE_RETURN: end_step(replay, STEP_RETURN, span); break;
    case PROBE_SIZE: replay->sizes[event->extent] = (int32_t)event->value; break;
    case PROBE_DECLARE: declare(replay, variable_of(replay, event)); break;
    case PROBE_STORE: store(replay, event); break;
    case PROBE_CLEAR:
        add_change(replay, CHANGE_CLEAR, variable_of(replay, event), event->extent,
                   (uint32_t)event->value);
        break;
    case PROBE_ARGUMENT: pass_argument(replay, event); break;
    case PROBE_ENTER: push_frame(replay, symbol_of(replay, event)->function); break;
    case PROBE_BIND: bind_parameter(replay, variable_of(replay, event)); break;
    case PROBE_RESULT: add_result(replay, event); break;
    }
}

json_t *trace_fault(const Trace *trace) {
    return trace->fault ? json_loads(trace->fault, JSON_ALLOW_NUL, NULL) : NULL;
}

/* A program prints on standard error only the diagnostic of its fault. */
static bool add_fault(Replay *replay, const char *err) {
    replay->trace->fault = arena_strndup(replay->arena, err, strlen(err));
    json_auto_t *diagnostic = trace_fault(replay->trace);
    int start, end;
    if (json_unpack(diagnostic, "{s:{s:{s:i}, s:{s:i}}}", "span", "start", "offset", &start, "end",
                    "offset", &end) != 0)
        return false;
    end_step(replay, STEP_FAULT, (Span){start, end});
    return true;
}

static TraceEnd find_end(Replay *replay, const Recording *recording) {
    if (recording->log->state != PROBE_LOG_OPEN)
        return recording->log->state == PROBE_LOG_FULL ? TRACE_FULL : TRACE_LIMIT;
    if (recording->signal)
        return TRACE_KILLED;
    return add_fault(replay, recording->err) ? TRACE_FAULT : TRACE_EXIT;
}

static void replay_recording(Trace *trace, const Recording *recording) {
    Arena *arena = trace->compilation->arena;
    Replay replay = {.trace = trace,
                     .arena = arena,
                     .stack = g_array_new(false, false, sizeof(Activation)),
                     .output = arena_strndup(arena, recording->out, strlen(recording->out))};
    push_frame(&replay, NULL);
    for (uint32_t i = 0; i < recording->log->count; i++)
        replay_event(&replay, &recording->log->events[i]);
    trace->end = find_end(&replay, recording);
    trace->code = recording->signal ? recording->signal : recording->status;
    while (replay.stack->len > 0)
        pop_frame(&replay);
    g_array_unref(replay.stack);
    g_queue_clear(&replay.arguments);
}

const Trace *trace_run(const Compilation *compilation, GBytes *input, uint32_t max_steps) {
    BackendOptions options = {.checks = true, .probes = true, .render_fault = render_json};
    g_autoptr(GBytes) object = compilation_emit(compilation, options, CODE_BARE_OBJECT);
    g_auto(Recording) recording = {0};
    if (!recording_make(&recording, object, input, MIN(max_steps, TRACE_MOST_STEPS)))
        return NULL;
    Trace *trace = ARENA_NEW(compilation->arena, Trace);
    trace->compilation = compilation;
    replay_recording(trace, &recording);
    return trace;
}
