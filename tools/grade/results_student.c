/* The results as the author of one program reads them:
 *
 *     Caso 02: resposta errada
 *       entrada:
 *         3 4
 *       a linha 1 da saída deveria ser `7`, mas é `12`
 *     soma.tpp:5:3: este `escreva` escreveu a linha 1
 *         5 |   escreva(a * b)
 *           |   ^~~~~~~~~~~~~~
 */
#include <string.h>

#include "base/render.h"
#include "base/text.h"
#include "tools/grade/messages.def"
#include "tools/grade/results.h"
#include "tools/trace/witness.h"

enum { INPUT_LINES_SHOWN = 12, SLOWDOWN_OF_PROBES = 10 };

/* Long enough to tell a loop that goes on from one that has ended. */
static const double LOOP_SECONDS = 1;

static void print_line(GString *out, const Grader *grader, const char *indent, Phrase phrase) {
    g_string_append_printf(out, "%s%s\n", indent, results_say(grader, phrase));
}

static void print_input(GString *out, const Grader *grader, const char *input) {
    bool is_empty = input[strspn(input, "\n")] == '\0';
    print_line(out, grader, "  ", PHRASE(is_empty ? MSG_GRADE_NO_INPUT : MSG_GRADE_INPUT));
    uint32_t count = 0;
    for (const char *end; !is_empty && (end = strchr(input, '\n')); input = end + 1)
        if (++count <= INPUT_LINES_SHOWN)
            g_string_append_printf(out, "    %s\n",
                                   text_excerpt(grader->arena, input, end - input));
    if (count > INPUT_LINES_SHOWN)
        print_line(out, grader, "    ",
                   PHRASE(MSG_GRADE_MORE_INPUT, phrase_number(grader->arena, count)));
}

static void print_place(GString *out, const Grader *grader, const Source *source, Span span,
                        Phrase phrase) {
    Position position = source_position(source, span.start);
    g_string_append_printf(out, "%s:%u:%u: %s\n", results_visible(grader->arena, source->name),
                           position.line, position.column, results_say(grader, phrase));
    render_quote(out, source, span);
}

static void print_culprit(GString *out, const Grader *grader, const Compilation *compilation,
                          const Case *test, const CaseResult *result) {
    g_autoptr(GBytes) input = g_bytes_new_static(test->input, strlen(test->input));
    Span span;
    uint32_t line = result->why.line;
    if (line > 0 &&
        witness_writer(compilation, input, line, SLOWDOWN_OF_PROBES * grader->cpu_seconds, &span))
        print_place(out, grader, compilation->source, span,
                    PHRASE(MSG_GRADE_WRITER, phrase_number(grader->arena, line)));
    if (result->verdict != GRADE_TIME_LIMIT && result->verdict != GRADE_OUTPUT_LIMIT)
        return;
    Repetition found = witness_repetition(compilation, input, LOOP_SECONDS, &span);
    if (found != REPETITION_NONE)
        print_place(out, grader, compilation->source, span,
                    PHRASE(found == REPETITION_LOOP ? MSG_GRADE_LOOP : MSG_GRADE_RECURSION));
}

static void print_failure(GString *out, const Grader *grader, const Submission *submission,
                          const Compilation *compilation) {
    const Case *test = &grader->exercise->cases.items[submission->first_failure];
    const CaseResult *result = &submission->results[submission->first_failure];
    print_line(out, grader, "",
               PHRASE(MSG_GRADE_CASE, test->name, results_verdict_label(grader, result->verdict)));
    print_input(out, grader, test->input);
    const Remark *fault = result->fault;
    if (fault) {
        print_place(out, grader, compilation->source, fault->span,
                    PHRASE(MSG_GRADE_FAULT, fault->text, key_text(fault->key)));
    } else {
        print_line(out, grader, "  ", result->why.phrase);
        print_culprit(out, grader, compilation, test, result);
    }
    g_string_append_c(out, '\n');
}

void results_for_student(GString *out, const Grader *grader, const Submission *submission,
                         const Compilation *compilation) {
    Arena *arena = grader->arena;
    const char *label = results_verdict_label(grader, submission->verdict);
    if (submission->verdict == GRADE_NOT_GRADED) {
        print_line(out, grader, "",
                   PHRASE(MSG_GRADE_WITHOUT_SCORE, submission->path, label,
                          results_detail(grader, submission)));
        return;
    }
    if (compilation && submission->verdict != GRADE_RIGHT)
        print_failure(out, grader, submission, compilation);
    print_line(out, grader, "",
               PHRASE(MSG_GRADE_WITH_SCORE, submission->path, label,
                      phrase_number(arena, submission->passed),
                      phrase_number(arena, grader->exercise->cases.count),
                      results_score(arena, submission, "")));
}
