/* A trace as a table, the way a class writes it on paper:
 *
 *     passo  linha  nível  comando      entrada  saída  efeito
 *         3      4      1  leia(n)            5         n = 5
 *
 * The effect comes last, so that a long one pushes no other column aside. A column that would be
 * empty is left out.
 */
#include <string.h>

#include "base/messages.def"
#include "base/text.h"
#include "tools/trace/messages.def"
#include "tools/trace/replay.h"

enum { NUMBER, LINE, DEPTH, STATEMENT, INPUT, OUTPUT, EFFECT, COLUMN_COUNT };
enum { STATEMENT_CHARACTERS = 40, CHANGES_SHOWN = 8, GAP = 2 };

typedef struct {
    const char *cells[COLUMN_COUNT]; /* NULL where empty */
} Row;

static void append_phrase(GString *out, const Trace *trace, Phrase phrase) {
    g_autofree char *text = phrase_format(trace->compilation->options.language, phrase);
    g_string_append(out, text);
}

static void append_cell(GString *out, Cell cell) {
    g_string_append(out, cell.symbol->name.text);
    for (uint32_t d = 0; d < cell.index_count; d++)
        g_string_append_printf(out, "[%d]", cell.indices[d]);
}

/* `M[1][2] = 7`, `M[1][0..2] = 0` or `row → M[1]` */
static void append_change(GString *out, const Change *change) {
    Cell cell = change->named;
    append_cell(out, cell);
    if (change->kind == CHANGE_BIND) {
        append_cell(g_string_append(out, " → "), change->owner);
        return;
    }
    for (uint32_t d = cell.index_count; d < cell.symbol->type.rank; d++)
        g_string_append_printf(out, cell.sizes[d] > 0 ? "[0..%d]" : "[]", cell.sizes[d] - 1);
    const char *zero = cell.symbol->type.base == TYPE_REAL ? "0.0" : "0";
    g_string_append_printf(out, " = %s", change->value ? change->value : zero);
}

/* The zeros of a declaration say nothing when an initial value follows, or is being computed. */
static bool is_worth_showing(const Step *step, uint32_t index) {
    const Change *changes = step->changes.items;
    if (changes[index].kind != CHANGE_DECLARE)
        return true;
    for (uint32_t later = index + 1; later < step->changes.count; later++) {
        if (changes[later].named.symbol == changes[index].named.symbol)
            return false;
    }
    return step->kind == STEP_STATEMENT;
}

static GString *separate(GString *list) {
    return g_string_append(list, list->len > 0 ? ", " : "");
}

static void append_changes(GString *out, const Trace *trace, const Step *step) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < step->changes.count; i++) {
        if (is_worth_showing(step, i) && count++ < CHANGES_SHOWN)
            append_change(separate(out), &step->changes.items[i]);
    }
    if (count > CHANGES_SHOWN)
        append_phrase(g_string_append_c(out, ' '), trace,
                      PHRASE(MSG_TRACE_MORE_CHANGES,
                             phrase_number(trace->compilation->arena, count - CHANGES_SHOWN)));
}

static void append_results(GString *out, const Trace *trace, const Step *step) {
    g_autoptr(GString) results = g_string_new(NULL);
    for (uint32_t i = 0; i < step->results.count; i++)
        g_string_append(separate(results), step->results.items[i]);
    append_phrase(out, trace, PHRASE(MSG_TRACE_RETURNS, results->str));
}

static void append_fault(GString *out, const Trace *trace) {
    json_auto_t *diagnostic = trace_fault(trace);
    json_t *message = json_object_get(diagnostic, "message");
    /* It may quote a word of the input that holds a NUL. */
    g_autofree char *text =
        g_utf8_make_valid(json_string_value(message), (gssize)json_string_length(message));
    append_phrase(out, trace, PHRASE(MSG_SEVERITY_FAULT, NULL));
    text_append_visible(g_string_append(out, ": "), text);
    g_string_append_printf(out, " [%s]", json_string_value(json_object_get(diagnostic, "key")));
}

static const char *effect_of(const Trace *trace, const Step *step) {
    g_autoptr(GString) out = g_string_new(NULL);
    append_changes(out, trace, step);
    if (step->kind == STEP_IF || step->kind == STEP_UNTIL)
        append_phrase(out, trace, PHRASE(step->outcome ? MSG_TRACE_TRUE : MSG_TRACE_FALSE, NULL));
    if (step->results.count > 0)
        append_results(out, trace, step);
    if (step->kind == STEP_FAULT)
        append_fault(separate(out), trace);
    return out->len > 0 ? arena_strndup(trace->compilation->arena, out->str, out->len) : NULL;
}

static const char *statement_of(const Compilation *compilation, const Step *step) {
    const Source *source = compilation->source;
    Span span = step->span;
    if (step->kind == STEP_FAULT) /* whose span may be a lone operator */
        span = source_line(source, source_line_of(source, span.start));
    if (step->kind == STEP_CALL)
        span.start = step->function->name.span.start;
    const char *keyword = step->kind == STEP_IF ? "se " : step->kind == STEP_UNTIL ? "até " : "";
    g_autofree char *written =
        g_strconcat(keyword, source_excerpt(compilation->arena, source, span), NULL);
    char *text =
        arena_adopt(compilation->arena, g_utf8_normalize(g_strstrip(written), -1, G_NORMALIZE_NFC));
    if (g_utf8_strlen(text, -1) <= STATEMENT_CHARACTERS)
        return text;
    *g_utf8_offset_to_pointer(text, STATEMENT_CHARACTERS - 1) = '\0';
    return arena_printf(compilation->arena, "%s…", text);
}

static Row row_of(const Trace *trace, const Step *step) {
    const Compilation *compilation = trace->compilation;
    return (Row){{
        [NUMBER] = phrase_number(compilation->arena, step->number),
        [LINE] = phrase_number(compilation->arena,
                               source_line_of(compilation->source, step->span.start)),
        [DEPTH] = phrase_number(compilation->arena, step->depth),
        [STATEMENT] = statement_of(compilation, step),
        [INPUT] = step->read ? arena_printf(compilation->arena, "%s", step->read) : NULL,
        [OUTPUT] = step->written ? arena_printf(compilation->arena, "%s", step->written) : NULL,
        [EFFECT] = effect_of(trace, step),
    }};
}

static Row heading(Language language) {
    static const Message TITLES[COLUMN_COUNT] = {
        MSG_TRACE_STEP,  MSG_TRACE_LINE,   MSG_TRACE_DEPTH, MSG_TRACE_STATEMENT,
        MSG_TRACE_INPUT, MSG_TRACE_OUTPUT, MSG_TRACE_EFFECT};
    Row row;
    for (int column = 0; column < COLUMN_COUNT; column++)
        row.cells[column] = message_text(language, TITLES[column]);
    return row;
}

/* 0 for a column that has only its title. */
static int column_width(const Row *rows, uint32_t count, int column) {
    int width = 0;
    for (uint32_t i = 1; i < count; i++) {
        int cell = rows[i].cells[column] ? text_width(rows[i].cells[column]) : 0;
        width = MAX(width, cell);
    }
    return width > 0 ? MAX(width, text_width(rows[0].cells[column])) : 0;
}

/* Spaces are owed until some text follows them, so that no line ends in any. */
static void print_row(GString *out, const Row *row, const int *widths) {
    int owed = 0;
    for (int column = 0; column < COLUMN_COUNT; column++) {
        const char *text = row->cells[column];
        if (widths[column] == 0)
            continue;
        if (!text) {
            owed += widths[column] + GAP;
            continue;
        }
        int padding = widths[column] - text_width(text);
        bool is_number = column != STATEMENT && column != EFFECT;
        g_string_append_printf(out, "%*s%s", owed + (is_number ? padding : 0), "", text);
        owed = (is_number ? 0 : padding) + GAP;
    }
    g_string_append_c(out, '\n');
}

static void print_end(GString *out, const Trace *trace) {
    const Run *run = &trace->run;
    bool was_stopped = run->log->state != RUN_LOG_OPEN;
    if (!was_stopped && trace->fate == FATE_FAULT)
        return; /* the last row has said it */
    Message end = run->signal ? MSG_TRACE_KILLED : MSG_TRACE_EXITED;
    if (was_stopped)
        end = run->log->state == RUN_LOG_FULL ? MSG_TRACE_FULL : MSG_TRACE_OUT_OF_STEPS;
    int64_t number = was_stopped ? (int64_t)run->log->steps : run->signal + run->status;
    g_string_append_c(out, '\n');
    append_phrase(out, trace, PHRASE(end, phrase_number(trace->compilation->arena, number)));
    g_string_append_c(out, '\n');
}

void trace_print_table(GString *out, const Trace *trace) {
    uint32_t count = trace->run.log->steps + 2;
    g_autofree Row *rows = g_new(Row, count);
    rows[0] = heading(trace->compilation->options.language);
    g_autoptr(Replay) replay = replay_new(trace);
    count = 1;
    for (const Step *step; (step = replay_next(replay));)
        rows[count++] = row_of(trace, step);
    int widths[COLUMN_COUNT];
    for (int column = 0; column < COLUMN_COUNT; column++)
        widths[column] = column_width(rows, count, column);
    for (uint32_t i = 0; i < count; i++)
        print_row(out, &rows[i], widths);
    print_end(out, trace);
}
