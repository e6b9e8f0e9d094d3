/* tppc tree: what the parser made of a file. Semantic errors do not matter to it. */
#include "driver/input.h"
#include "driver/output.h"
#include "driver/settings.h"
#include "views/abstract_tree.h"

static int show_tree(const Invocation *invocation) {
    g_autoptr(Compilation) compilation = NULL;
    Status status =
        input_compile(invocation, invocation->arguments.words.items[0], UNTIL_PARSED, &compilation);
    if (status != STATUS_DONE)
        return status;
    g_autoptr(GString) text = g_string_new(NULL);
    tree_print(text, abstract_tree(compilation));
    return output_text(invocation, text);
}

const Command COMMAND_TREE = {
    .name = "tree",
    .operands = MSG_HELP_FILE,
    .summary = MSG_COMMAND_TREE_SUMMARY,
    .details = MSG_COMMAND_TREE_DETAILS,
    .fewest_words = 1,
    .most_words = 1,
    .options = (const Option *const[]){&OUTPUT_OPTION, NULL},
    .run = show_tree,
};
