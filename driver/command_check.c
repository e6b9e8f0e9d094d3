/* tppc check: the diagnostics of each file, and nothing else. */
#include "driver/input.h"

static const Option SYNTAX_ONLY = {"--syntax-only", OPTION_FLAG, .help = MSG_OPTION_SYNTAX_ONLY};

static int check(const Invocation *invocation) {
    const Arguments *arguments = &invocation->arguments;
    LastPhase last = option_given(arguments, &SYNTAX_ONLY) ? UNTIL_PARSED : UNTIL_CHECKED;
    Status worst = STATUS_DONE;
    for (uint32_t i = 0; i < arguments->words.count; i++) {
        g_autoptr(Compilation) compilation = NULL;
        Status status = input_compile(invocation, arguments->words.items[i], last, &compilation);
        worst = MAX(worst, status);
    }
    return worst;
}

const Command COMMAND_CHECK = {
    .name = "check",
    .operands = MSG_HELP_FILES,
    .summary = MSG_COMMAND_CHECK_SUMMARY,
    .details = MSG_COMMAND_CHECK_DETAILS,
    .fewest_words = 1,
    .most_words = ANY_NUMBER,
    .options = (const Option *const[]){&SYNTAX_ONLY, NULL},
    .run = check,
};
