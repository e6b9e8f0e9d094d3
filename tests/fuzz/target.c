/* What libFuzzer calls: it takes any bytes through the compiler, and aborts if a promise is broken.
 *
 * The options and the view come from a hash of the bytes. So an input is a plain TPP file, and
 * running the target on a saved input repeats what happened.
 */
#include "tools/backend/backend.h"
#include "tools/fix/fix.h"
#include "tools/format/format.h"
#include "tools/page/listing.h"
#include "tools/views/abstract_tree.h"
#include "tools/views/cfg.h"
#include "tools/views/concrete_tree.h"
#include "tools/views/course.h"
#include "tools/views/diagnostic_json.h"
#include "tools/views/parser_steps.h"
#include "tools/views/symbols.h"
#include "tools/views/tokens.h"

/* Takes from `dice` a number below `sides`. */
static unsigned roll(uint64_t *dice, unsigned sides) {
    unsigned number = *dice % sides;
    *dice /= sides;
    return number;
}

static uint64_t dice_for(const uint8_t *bytes, size_t size) {
    g_autofree char *digest = g_compute_checksum_for_data(G_CHECKSUM_MD5, bytes, size);
    digest[2 * sizeof(uint64_t)] = '\0';
    return g_ascii_strtoull(digest, NULL, 16);
}

static CompilationOptions roll_options(uint64_t *dice) {
    static const Version VERSIONS[] = {VERSION_DETECT, VERSION_DETECT, VERSION_1_0, VERSION_1_1};
    CompilationOptions options = {0};
    options.dialect.version = VERSIONS[roll(dice, G_N_ELEMENTS(VERSIONS))];
    options.dialect.pedantic = roll(dice, 4) == 0;
    options.dialect.float32 = roll(dice, 4) == 0;
    options.language = roll(dice, 2) ? LANGUAGE_PT : LANGUAGE_EN;
    options.encoding = roll(dice, 16) == 0 ? "ISO-8859-1" : NULL;
    return options;
}

/* The promises. */

static void require_text(GString *out) {
    g_assert(g_utf8_validate(out->str, (gssize)out->len, NULL));
    g_string_truncate(out, 0);
}

static void require_json(GString *out, json_t *value) {
    g_assert(value);
    append_json_line(out, value);
    require_text(out);
}

static bool is_between_characters(const Source *source, uint32_t offset) {
    return offset <= source->length && (source->text[offset] & 0xC0) != 0x80;
}

static void require_span(const Source *source, Span span) {
    g_assert(span.start <= span.end);
    g_assert(is_between_characters(source, span.start) && is_between_characters(source, span.end));
}

static void require_places(const Source *source, const Diagnostic *diagnostic) {
    require_span(source, diagnostic->span);
    for (uint32_t i = 0; i < diagnostic->notes.count; i++)
        require_span(source, diagnostic->notes.items[i].span);
    const Edit *edits = diagnostic->edits.items;
    for (uint32_t i = 0; i < diagnostic->edits.count; i++) {
        require_span(source, edits[i].span);
        g_assert(i == 0 || edits[i - 1].span.end <= edits[i].span.start);
    }
}

static void show_diagnostics(GString *out, const Compilation *compilation, uint64_t *dice) {
    DiagnosticRenderer *const renderers[] = {render_plain, render_in_color, render_json};
    DiagnosticRenderer *render = renderers[roll(dice, G_N_ELEMENTS(renderers))];
    for (uint32_t i = 0; i < compilation->diagnostics.list.count; i++) {
        const Diagnostic *diagnostic = compilation->diagnostics.list.items[i];
        require_places(compilation->source, diagnostic);
        render(out, compilation->source, diagnostic);
        g_assert(out->len > 0 && out->str[out->len - 1] == '\n');
        require_text(out);
    }
}

/* The views. A roll past the last case shows nothing: views are slow, and most inputs skip them. */

static void show_tree(GString *out, const Source *source, const TreeNode *root, uint64_t *dice) {
    switch (roll(dice, 3)) {
    case 0: tree_print(out, root); break;
    case 1: tree_print_dot(out, root); break;
    default: require_json(out, tree_to_json(source, root));
    }
}

static void show_scanned(GString *out, const Compilation *compilation, uint64_t *dice) {
    const Source *source = compilation->source;
    switch (roll(dice, 32)) {
    case 0: tokens_print(out, source, compilation->syntax.tokens); break;
    case 1: require_json(out, tokens_to_json(source, compilation->syntax.tokens)); break;
    case 2: steps_print(out, TABLE_TEXT, compilation, parser_steps(compilation)); break;
    case 3: require_json(out, parser_steps_to_json(compilation)); break;
    default:
        if (compilation->options.dialect.pedantic) {
            course_print(out, course_tokens(compilation));
            course_print(out, course_keys(compilation, true));
        }
    }
}

static void show_parsed(GString *out, const Compilation *compilation, uint64_t *dice) {
    switch (roll(dice, 8)) {
    case 0: show_tree(out, compilation->source, abstract_tree(compilation), dice); break;
    case 1: show_tree(out, compilation->source, concrete_tree(compilation), dice); break;
    default: break;
    }
}

static void show_symbols(GString *out, const Compilation *compilation, uint64_t *dice) {
    if (roll(dice, 2))
        symbols_print_table(out, (TableStyle)roll(dice, 3), compilation);
    else
        require_json(out, symbols_to_json(compilation));
}

static void show_checked(GString *out, const Compilation *compilation, uint64_t *dice) {
    switch (roll(dice, 16)) {
    case 0: show_tree(out, compilation->source, typed_tree(compilation), dice); break;
    case 1: cfg_print(out, compilation); break;
    case 2: cfg_print_dot(out, compilation); break;
    case 3: require_json(out, cfg_to_json(compilation)); break;
    case 4: require_json(out, listing_to_json(compilation, LISTING_IR, true)); break;
    default: break;
    }
}

/* The code generator has LLVM verify all that it translates. */
static void translate(const Compilation *compilation, uint64_t *dice) {
    BackendOptions options = {0};
    options.optimization = roll(dice, 4) == 0;
    options.checks = roll(dice, 4) != 0;
    options.probes = options.checks && options.optimization == 0 && roll(dice, 4) == 0;
    options.debug = roll(dice, 8) == 0 ? DEBUG_FULL : DEBUG_NONE;
    options.render_fault = roll(dice, 4) == 0 ? render_json : render_plain;
    g_bytes_unref(compilation_emit(compilation, options, CODE_BARE_OBJECT));
}

static void run_phases(GString *out, Compilation *compilation, uint64_t *dice) {
    bool parsed = compilation_parse(compilation);
    show_scanned(out, compilation, dice);
    if (!parsed)
        return;
    show_parsed(out, compilation, dice);
    bool checked = compilation_check(compilation);
    show_symbols(out, compilation, dice);
    if (!checked)
        return;
    show_checked(out, compilation, dice);
    translate(compilation, dice);
}

static void run_fix(GString *out, Compilation *compilation, uint64_t *dice) {
    g_autoptr(Compilation) fixed = fix_program(compilation);
    if (!fixed)
        return;
    g_assert(fixed->source->flaw == SOURCE_SOUND);
    show_diagnostics(out, fixed, dice);
}

/* Formatting twice equals formatting once, and only a program that stays in 1.0 may be refused. */
static void run_format(Compilation *compilation, uint64_t *dice) {
    if (!compilation_parse(compilation))
        return;
    FormatTarget target = roll(dice, 2) ? FORMAT_TO_1_1 : FORMAT_SAME_VERSION;
    g_autoptr(Compilation) once = format_program(compilation, target).result;
    if (!once) {
        g_assert(target == FORMAT_SAME_VERSION && compilation->syntax.version == VERSION_1_0);
        return;
    }
    g_autofree char *twice = format_text(once);
    g_assert_cmpstr(twice, ==, once->source->text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    uint64_t dice = dice_for(bytes, size);
    g_autoptr(Compilation) compilation =
        compilation_new("fuzz.tpp", (const char *)bytes, size, roll_options(&dice));
    g_autoptr(GString) out = g_string_new(NULL);
    switch (roll(&dice, 8)) {
    case 0: run_fix(out, compilation, &dice); break;
    case 1:
    case 2: run_format(compilation, &dice); break;
    default: run_phases(out, compilation, &dice);
    }
    require_text(out);
    show_diagnostics(out, compilation, &dice);
    return 0;
}
