/* tppc tokens: what the scanner made of a file, whether or not it parses. */
#include <string.h>

#include "driver/input.h"
#include "driver/output.h"
#include "driver/report.h"
#include "driver/settings.h"
#include "views/course.h"
#include "views/tokens.h"

static void keep_only_lexical(Diagnostics *diagnostics) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < diagnostics->list.count; i++) {
        Diagnostic *diagnostic = diagnostics->list.items[i];
        if (strstr(key_text(diagnostic->key), "-LEX-"))
            diagnostics->list.items[kept++] = diagnostic;
        else if (key_severity(diagnostic->key) != SEVERITY_WARNING)
            diagnostics->error_count--;
    }
    diagnostics->list.count = kept;
}

static Status show_names(const Invocation *invocation, const Compilation *compilation) {
    CourseNames names = course_tokens(compilation);
    g_autoptr(GString) text = g_string_new(NULL);
    course_print(text, names);
    Status written = output_text(invocation, text);
    return MAX(written, names.has_errors ? STATUS_REJECTED : STATUS_DONE);
}

static int show_tokens(const Invocation *invocation) {
    g_autoptr(Compilation) compilation =
        input_open(invocation, invocation->arguments.words.items[0]);
    if (!compilation)
        return STATUS_WRONG_USE;
    /* Only parsing can tell the version, and the version decides what is a comment. */
    compilation_parse(compilation);
    if (option_given(&invocation->arguments, &COURSE_OPTION))
        return show_names(invocation, compilation);
    keep_only_lexical(&compilation->diagnostics);

    g_autoptr(GString) text = g_string_new(NULL);
    tokens_print(text, compilation->source, compilation->syntax.tokens);
    Status written = output_text(invocation, text);
    Status judged = report_diagnostics(invocation, compilation);
    return MAX(written, judged);
}

const Command COMMAND_TOKENS = {
    .name = "tokens",
    .operands = MSG_HELP_FILE,
    .summary = MSG_COMMAND_TOKENS_SUMMARY,
    .details = MSG_COMMAND_TOKENS_DETAILS,
    .fewest_words = 1,
    .most_words = 1,
    .options = (const Option *const[]){&COURSE_OPTION, &OUTPUT_OPTION, NULL},
    .run = show_tokens,
};
