/* tppc trace: runs a program, and shows each step that it took. */
#include "tools/cli/format.h"
#include "tools/cli/input.h"
#include "tools/cli/max_steps.h"
#include "tools/cli/messages.def"
#include "tools/cli/output.h"
#include "tools/cli/report.h"
#include "tools/cli/settings.h"
#include "tools/trace/messages.def"
#include "tools/trace/trace.h"

static int show_trace(const Invocation *invocation) {
    Format format;
    uint32_t max_steps = max_steps_read(invocation);
    if (max_steps == 0 || !format_choose(invocation, &FORMAT_OPTION, &format))
        return STATUS_WRONG_USE;
    g_autoptr(Compilation) compilation = NULL;
    Status status = input_compile(invocation, invocation->arguments.words.items[0], UNTIL_CHECKED,
                                  &compilation);
    if (status != STATUS_DONE)
        return status;
    const Trace *trace = trace_run(compilation, NULL, max_steps);
    if (!trace)
        return report_failure(invocation, PHRASE(MSG_TRACE_NOT_STARTED, NULL));
    g_autoptr(GString) text = g_string_new(NULL);
    if (format == FORMAT_JSON)
        trace_print_json(text, trace);
    else
        trace_print_table(text, trace);
    return output_text(invocation, text);
}

const Command COMMAND_TRACE = {
    .name = "trace",
    .operands = MSG_HELP_FILE,
    .summary = MSG_COMMAND_TRACE_SUMMARY,
    .details = MSG_COMMAND_TRACE_DETAILS,
    .fewest_words = 1,
    .most_words = 1,
    .options = (const Option *const[]){&OUTPUT_OPTION, &FORMAT_OPTION, &MAX_STEPS_OPTION, NULL},
    .run = show_trace,
};
