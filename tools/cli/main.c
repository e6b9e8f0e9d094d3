/* tppc: finds the command, reads its options, and runs it.
 *
 * It never calls setlocale, so that numbers are read and written the same way on every machine.
 */
#include <string.h>

#include "tools/cli/help.h"
#include "tools/cli/messages.def"
#include "tools/cli/report.h"
#include "tools/cli/settings.h"
#include "tools/cli/signals.h"

static const Command *const COMMANDS[] = {
#define COMMAND(name) &COMMAND_##name,
#include "tools/cli/commands.def"
#undef COMMAND
    NULL,
};

static const Command *find_command(const char *name) {
    for (int i = 0; COMMANDS[i]; i++)
        if (g_str_equal(COMMANDS[i]->name, name))
            return COMMANDS[i];
    return NULL;
}

/* If the first word that is no option names a command, takes it out of the arguments. */
static const Command *take_command(int *argc, char **argv) {
    int at = 1;
    while (at < *argc && argv[at][0] == '-' && !g_str_equal(argv[at], "--"))
        at += g_str_equal(argv[at], OUTPUT_OPTION.name) ? 2 : 1;
    const Command *command = at < *argc ? find_command(argv[at]) : NULL;
    if (command) {
        memmove(&argv[at], &argv[at + 1], (*argc - at) * sizeof *argv);
        (*argc)--;
    }
    return command;
}

static OptionList options_of(Arena *arena, const Command *command) {
    LIST_OF(const Option *) options = {0};
    for (int i = 0; command->options && command->options[i]; i++)
        LIST_APPEND(arena, options, command->options[i]);
    for (int i = 0; SHARED_OPTIONS[i]; i++)
        LIST_APPEND(arena, options, SHARED_OPTIONS[i]);
    LIST_APPEND(arena, options, NULL);
    return options.items;
}

/* `named` is the command that the user wrote, or NULL. */
static Status refuse(const Invocation *invocation, const Command *named, Phrase mistake) {
    report_failure(invocation, mistake);
    report_note(invocation,
                named ? PHRASE(MSG_USE_SEE_COMMAND_HELP, named->name) : PHRASE(MSG_USE_SEE_HELP));
    return STATUS_WRONG_USE;
}

static bool looks_like_a_command(const char *word) {
    return !strpbrk(word, "./-") && !g_file_test(word, G_FILE_TEST_EXISTS);
}

static int dispatch(const Invocation *invocation, const Command *command, const Command *named) {
    const Arguments *arguments = &invocation->arguments;
    uint32_t count = arguments->words.count;
    if (!named && count > 0 && looks_like_a_command(arguments->words.items[0]))
        return refuse(invocation, NULL, PHRASE(MSG_USE_UNKNOWN_COMMAND, arguments->words.items[0]));
    if (option_given(arguments, &HELP_OPTION))
        return named ? help_command(invocation, named) : help_overview(invocation, COMMANDS);
    if (option_given(arguments, &VERSION_OPTION))
        return help_version(invocation);
    if (arguments->has_mistake)
        return refuse(invocation, named, arguments->mistake);
    if (count < command->fewest_words) {
        Language language = invocation->settings.compilation.language;
        return refuse(invocation, named,
                      PHRASE(MSG_USE_TOO_FEW, message_text(language, command->operands)));
    }
    if (count > command->most_words)
        return refuse(invocation, named,
                      PHRASE(MSG_USE_TOO_MANY, arguments->words.items[command->most_words]));
    return command->run(invocation);
}

int main(int argc, char **argv) {
    const Command *named = take_command(&argc, argv);
    const Command *command = named ? named : &COMMAND_BUILD;

    Arena *arena = arena_new();
    Arguments arguments = arguments_parse(arena, options_of(arena, command), argc, argv);
    Invocation invocation = {arena, arguments, settings_read(&arguments)};
    signals_catch_crashes(invocation.settings.compilation.language);
    signals_ignore_failed_writes();

    int status = dispatch(&invocation, command, named);
    arguments_clear(&arguments);
    arena_free(arena);
    return status;
}
