/* tppc tree: what the parser made of a file, or how. Only --typed minds semantic errors. */
#include "tools/cli/format.h"
#include "tools/cli/input.h"
#include "tools/cli/messages.def"
#include "tools/cli/output.h"
#include "tools/cli/report.h"
#include "tools/cli/settings.h"
#include "tools/views/abstract_tree.h"
#include "tools/views/concrete_tree.h"
#include "tools/views/messages.def"
#include "tools/views/parser_steps.h"

static const Option TYPED = {"--typed", OPTION_FLAG, .help = MSG_OPTION_TYPED};
static const Option CONCRETE = {"--concrete", OPTION_FLAG, .help = MSG_OPTION_CONCRETE};
static const Option STEPS = {"--steps", OPTION_FLAG, .help = MSG_OPTION_STEPS};

/* `*view` is the one of those three that was given, or NULL. Complains if there are two. */
static bool choose_view(const Invocation *invocation, const Option **view) {
    const Option *const views[] = {&TYPED, &CONCRETE, &STEPS};
    *view = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(views); i++) {
        if (!option_given(&invocation->arguments, views[i]))
            continue;
        if (*view) {
            report_failure(invocation, PHRASE(MSG_USE_NOT_BOTH, (*view)->name, views[i]->name));
            return false;
        }
        *view = views[i];
    }
    return true;
}

static Status write_tree(const Invocation *invocation, Format format, const Source *source,
                         const TreeNode *root) {
    if (format == FORMAT_JSON)
        return format_json_fits(invocation, tree_size(root))
                   ? format_write_json(invocation, tree_to_json(source, root))
                   : STATUS_WRONG_USE;
    g_autoptr(GString) text = g_string_new(NULL);
    if (format != FORMAT_TEXT) {
        tree_print_dot(text, root);
        return format_write_drawing(invocation, format, text);
    }
    if (tree_print(text, root))
        return output_text(invocation, text);
    return report_failure(
        invocation, PHRASE(MSG_TREE_TOO_LARGE, phrase_number(invocation->arena, TREE_TEXT_MIB)));
}

static Status write_steps(const Invocation *invocation, Format format,
                          const Compilation *compilation) {
    if (format == FORMAT_JSON)
        return format_json_fits(invocation, parser_steps(compilation).steps.count)
                   ? format_write_json(invocation, parser_steps_to_json(compilation))
                   : STATUS_WRONG_USE;
    g_autoptr(GString) text = g_string_new(NULL);
    parser_steps_print(text, compilation);
    return output_text(invocation, text);
}

static int show_tree(const Invocation *invocation) {
    const Option *view = NULL;
    Format format = FORMAT_TEXT;
    if (!choose_view(invocation, &view) ||
        !format_choose_among(invocation, &DRAWING_FORMAT_OPTION,
                             view == &STEPS ? FORMAT_OPTION.choices : DRAWING_FORMAT_OPTION.choices,
                             &format))
        return STATUS_WRONG_USE;
    g_autoptr(Compilation) compilation = NULL;
    Status status = input_compile(invocation, invocation->arguments.words.items[0],
                                  view == &TYPED ? UNTIL_CHECKED : UNTIL_PARSED, &compilation);
    if (!compilation)
        return status;
    if (view == &STEPS) {
        Status written = write_steps(invocation, format, compilation);
        return MAX(status, written);
    }
    if (status != STATUS_DONE)
        return status;
    const TreeNode *root = view == &TYPED      ? typed_tree(compilation)
                           : view == &CONCRETE ? concrete_tree(compilation)
                                               : abstract_tree(compilation);
    return write_tree(invocation, format, compilation->source, root);
}

const Command COMMAND_TREE = {
    .name = "tree",
    .operands = MSG_HELP_FILE,
    .summary = MSG_COMMAND_TREE_SUMMARY,
    .details = MSG_COMMAND_TREE_DETAILS,
    .fewest_words = 1,
    .most_words = 1,
    .options = (const Option *const[]){&TYPED, &CONCRETE, &STEPS, &DRAWING_FORMAT_OPTION,
                                       &OUTPUT_OPTION, NULL},
    .run = show_tree,
};
