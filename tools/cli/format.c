#include "tools/cli/format.h"

#include <string.h>

#include "tools/cli/output.h"
#include "tools/cli/report.h"
#include "tools/cli/settings.h"
#include "tools/process/process.h"
#include "tools/views/json.h"
#include "tools/views/messages.def"

/* Graphviz can take hours over a graph that nobody could read. */
enum { DRAWING_MOST_SECONDS = 60, DRAWING_MOST_LINES = 20000 };

/* Jansson takes some 2 KiB of memory for each item with a span. */
enum { JSON_MOST_ITEMS = 500000 };

/* These, and the choices of both options, are in the order of Format. */
static const char *const NAMES[] = {"text", "json", "dot", "svg", "png", "pdf"};

const Option FORMAT_OPTION = {"--format", OPTION_CHOICE, MSG_OPTION_FORMAT, .choices = "text|json"};
const Option DRAWING_FORMAT_OPTION = {"--format", OPTION_CHOICE, MSG_OPTION_FORMAT,
                                      .choices = "text|json|dot|svg|png|pdf"};

static const char *output_path(const Invocation *invocation) {
    return option_text(&invocation->arguments, &OUTPUT_OPTION, "-");
}

static Format implied_by(const char *path) {
    const char *period = strrchr(path, '.');
    for (size_t i = 0; period && i < G_N_ELEMENTS(NAMES); i++)
        if (g_ascii_strcasecmp(period + 1, NAMES[i]) == 0)
            return (Format)i;
    return FORMAT_TEXT;
}

bool format_choose(const Invocation *invocation, const Option *option, Format *format) {
    /* `tree --steps` has no drawing, though its command takes the option that does. */
    const Arguments *arguments = &invocation->arguments;
    const Option *given =
        option_given(arguments, &DRAWING_FORMAT_OPTION) ? &DRAWING_FORMAT_OPTION : &FORMAT_OPTION;
    *format = (Format)option_choice(arguments, given, (int)implied_by(output_path(invocation)));
    if (*format <= FORMAT_JSON || option == &DRAWING_FORMAT_OPTION)
        return true;
    report_failure(invocation, PHRASE(MSG_FORMAT_NOT_DRAWN, NAMES[*format]));
    return false;
}

bool format_json_fits(const Invocation *invocation, uint32_t items) {
    if (items > JSON_MOST_ITEMS)
        report_failure(invocation, PHRASE(MSG_FORMAT_JSON_TOO_LARGE,
                                          phrase_number(invocation->arena, JSON_MOST_ITEMS)));
    return items <= JSON_MOST_ITEMS;
}

Status format_write_json(const Invocation *invocation, json_t *value) {
    g_autoptr(GString) text = g_string_new(NULL);
    append_json_line(text, value);
    return output_text(invocation, text);
}

/* Our DOT has a line for each node, edge and statement. */
static bool is_too_large(const GString *dot) {
    size_t lines = 0;
    for (size_t i = 0; i < dot->len; i++)
        lines += dot->str[i] == '\n';
    return lines > DRAWING_MOST_LINES;
}

static ProcessResult run_graphviz(Arena *arena, Format format, const GString *dot) {
    g_autoptr(GBytes) input = g_bytes_new_static(dot->str, dot->len);
    const char *argv[] = {"dot", arena_printf(arena, "-T%s", NAMES[format]), NULL};
    return process_run(&(ProcessRequest){
        .argv = argv, .input = input, .limits = {.wall_seconds = DRAWING_MOST_SECONDS}});
}

static Status report_graphviz_failure(const Invocation *invocation, const ProcessResult *result) {
    if (result->end == PROCESS_NOT_STARTED)
        return report_failure(invocation, PHRASE(MSG_DRAWING_NO_GRAPHVIZ));
    if (result->end == PROCESS_TIMED_OUT)
        return report_failure(
            invocation,
            PHRASE(MSG_DRAWING_TOO_SLOW, phrase_number(invocation->arena, DRAWING_MOST_SECONDS)));
    report_failure(invocation, PHRASE(MSG_DRAWING_FAILED));
    report_log(invocation, result->err->str);
    return STATUS_WRONG_USE;
}

Status format_write_drawing(const Invocation *invocation, Format format, const GString *dot) {
    if (format == FORMAT_DOT)
        return output_text(invocation, dot);
    if (is_too_large(dot))
        return report_failure(
            invocation,
            PHRASE(MSG_DRAWING_TOO_LARGE, phrase_number(invocation->arena, DRAWING_MOST_LINES)));
    g_auto(ProcessResult) result = run_graphviz(invocation->arena, format, dot);
    if (!process_succeeded(&result))
        return report_graphviz_failure(invocation, &result);
    OutputKind kind = format == FORMAT_SVG ? OUTPUT_TEXT : OUTPUT_BINARY;
    return output_write(invocation, output_path(invocation), kind, result.out->str,
                        result.out->len);
}
