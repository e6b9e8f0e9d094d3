/* Takes a program through the phases, and keeps the JSON view of each one that it gets through. */
#include "tools/page/explore.h"

#include "tools/page/listing.h"
#include "tools/page/messages.def"
#include "tools/trace/trace.h"
#include "tools/views/abstract_tree.h"
#include "tools/views/cfg.h"
#include "tools/views/concrete_tree.h"
#include "tools/views/diagnostic_json.h"
#include "tools/views/parser_steps.h"
#include "tools/views/symbols.h"
#include "tools/views/tokens.h"

static const struct {
    const char *name;
    Message message;
} WORDS[] = {
#undef TEXT
#define TEXT(name, portuguese, english) {#name, MSG_##name},
#include "tools/page/messages.def" /* NOLINT(readability-duplicate-include) */
};

static json_t *words_to_json(Language language) {
    json_t *words = json_object();
    for (size_t i = 0; i < G_N_ELEMENTS(WORDS); i++)
        json_object_set_new(words, WORDS[i].name,
                            json_string(message_text(language, WORDS[i].message)));
    return words;
}

static json_t *diagnostics_to_json(const Compilation *compilation, bool warnings) {
    json_t *list = json_array();
    for (uint32_t i = 0; i < compilation->diagnostics.list.count; i++) {
        const Diagnostic *diagnostic = compilation->diagnostics.list.items[i];
        if (!warnings && key_severity(diagnostic->key) == SEVERITY_WARNING)
            continue;
        g_autoptr(GString) line = g_string_new(NULL);
        render_json(line, compilation->source, diagnostic);
        json_array_append_new(list, json_loads(line->str, 0, NULL));
    }
    return list;
}

static void add_tree(json_t *data, const char *key, const Compilation *compilation,
                     const TreeNode *root) {
    json_object_set_new(data, key, tree_to_json(compilation->source, root));
}

static void add_translation(json_t *data, const Compilation *compilation, bool checks) {
    add_tree(data, "typed", compilation, typed_tree(compilation));
    json_object_update_new(data, cfg_to_json(compilation));
    json_object_set_new(data, "ir", listing_to_json(compilation, LISTING_IR, checks));
    json_object_set_new(data, "optimized",
                        listing_to_json(compilation, LISTING_OPTIMIZED_IR, checks));
    json_object_set_new(data, "assembly", listing_to_json(compilation, LISTING_ASSEMBLY, checks));
}

/* Returns false if the system would not run the program. */
static bool add_later_phases(json_t *data, Compilation *compilation, ExploreOptions options) {
    add_tree(data, "concrete", compilation, concrete_tree(compilation));
    /* Before checking, which changes the tree. */
    add_tree(data, "abstract", compilation, abstract_tree(compilation));
    bool checked = compilation_check(compilation);
    json_object_update_new(data, symbols_to_json(compilation));
    if (!checked)
        return true;

    add_translation(data, compilation, options.checks);
    const Trace *trace = trace_run(compilation, options.input, TRACE_USUAL_STEPS);
    if (trace)
        json_object_set_new(data, "trace", trace_to_json(trace));
    return trace != NULL;
}

bool explore_fits(const Compilation *compilation) {
    const Source *source = compilation->source;
    uint32_t last_line = source_line_of(source, MAX(source->length, 1) - 1);
    return last_line <= EXPLORE_MOST_LINES &&
           compilation->syntax.tokens.count <= EXPLORE_MOST_TOKENS + 1; /* and TOKEN_EOF */
}

json_t *explore_data(Compilation *compilation, bool parsed, ExploreOptions options) {
    const Source *source = compilation->source;
    json_t *data = json_pack("{s:o, s:s%, s:o, s:o}", "file", bytes_to_json(source->name), "source",
                             source->text, (size_t)source->length, "words",
                             words_to_json(compilation->options.language), "parse",
                             parser_steps_to_json(compilation));
    json_object_update_new(data, tokens_to_json(source, compilation->syntax.tokens));
    if (parsed && !add_later_phases(data, compilation, options)) {
        json_decref(data);
        return NULL;
    }
    json_object_set_new(data, "diagnostics", diagnostics_to_json(compilation, options.warnings));
    return data;
}
