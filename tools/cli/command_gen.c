/* tppc gen: a random valid program. */
#include <string.h>

#include "tools/cli/gen_options.h"
#include "tools/cli/output.h"
#include "tools/gen/messages.def"

static const Option FAULTS = {"--faults", OPTION_FLAG, .help = MSG_GEN_OPTION_FAULTS};

static int gen(const Invocation *invocation) {
    GenOptions options = gen_options_read(invocation);
    options.faults = option_given(&invocation->arguments, &FAULTS);
    g_autoptr(Choices) choices = choices_from_seed(gen_options_seed(invocation));
    g_autofree char *program = gen_program(&options, choices);
    return output_write(invocation, "-", OUTPUT_TEXT, program, strlen(program));
}

const Command COMMAND_GEN = {
    .name = "gen",
    .operands = MSG_GEN_OPERANDS,
    .summary = MSG_GEN_SUMMARY,
    .details = MSG_GEN_DETAILS,
    .options = (const Option *const[]){&SEED_OPTION, &SIZE_OPTION, &WITHOUT_OPTION, &ASSUME_OPTION,
                                       &FAULTS, NULL},
    .run = gen,
};
