/* A finding as a person reads it:
 *
 *     soma.tpp:9:3: resposta errada: a linha 1 da saída deveria ser `55`, mas é `1`
 *         9 |   escreva(soma)
 *           |   ^~~~~~~~~~~~~
 */
#include "base/render.h"
#include "base/text.h"
#include "tools/compare/answer.h"
#include "tools/compare/messages.def"
#include "tools/process/messages.def"
#include "tools/trace/witness.h"

enum { LOG_LINES = 6, LOG_COLUMNS = 200, WITNESS_SECONDS = 10 };

static void print_phrase(GString *out, const char *before, Language language, Phrase phrase) {
    g_autofree char *text = phrase_format(language, phrase);
    g_string_append_printf(out, "%s%s\n", before, text);
}

static void print_log(GString *out, const Compilation *compilation, const char *log) {
    Texts lines = answer_lines(compilation->arena, log);
    if (lines.count > 0)
        print_phrase(out, "  ", compilation->options.language, PHRASE(MSG_COMPARE_LOG));
    for (uint32_t i = lines.count - MIN(lines.count, LOG_LINES); i < lines.count; i++) {
        glong length = MIN(g_utf8_strlen(lines.items[i], -1), LOG_COLUMNS);
        g_autofree char *start = g_utf8_substring(lines.items[i], 0, length);
        text_append_visible(g_string_append(out, "    "), start);
        g_string_append_c(out, '\n');
    }
}

void finding_print(GString *out, const Finding *finding, const Subject *subject, const char *name) {
    static const Message LABELS[] = {[VERDICT_SKIPPED] = MSG_COMPARE_LABEL_SKIPPED,
                                     [VERDICT_WRONG] = MSG_RUN_LABEL_WRONG,
                                     [VERDICT_CRASH] = MSG_COMPARE_LABEL_CRASH,
                                     [VERDICT_TIME_OUT] = MSG_COMPARE_LABEL_TIME_OUT};
    const Compilation *compilation = subject->compilation;
    Language language = compilation->options.language;
    Span span = finding->span;
    bool has_span =
        finding->has_span ||
        (finding->output_line > 0 &&
         witness_writer(compilation, subject->input, finding->output_line, WITNESS_SECONDS, &span));
    text_append_visible(out, name);
    if (has_span) {
        Position position = source_position(compilation->source, span.start);
        g_string_append_printf(out, ":%u:%u", position.line, position.column);
    }
    g_string_append_printf(out, ": %s", message_text(language, LABELS[finding->verdict]));
    print_phrase(out, ": ", language, finding->phrase);
    if (has_span)
        render_quote(out, compilation->source, span);
    for (uint32_t i = 0; i < finding->notes.count; i++)
        print_phrase(out, "  ", language, finding->notes.items[i]);
    if (finding->log)
        print_log(out, compilation, finding->log);
}
