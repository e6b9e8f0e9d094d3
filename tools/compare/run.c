/* The phase `run`: both compilers run the program, and what it prints is compared line by line. */
#include <jansson.h>
#include <math.h>
#include <string.h>

#include "tools/compare/messages.def"
#include "tools/compare/phases.h"
#include "tools/process/messages.def"

/* Two values this near may differ only for the width of a `flutuante`. */
static const double ROUNDING_ERROR = 1e-3;

static Answer run_reference(const Comparison *comparison, const Subject *subject) {
    const Compilation *compilation = subject->compilation;
    CompilationOptions options = compilation->options;
    const char *words[] = {comparison->tppc,
                           "run",
                           "-O0",
                           "{}",
                           "-w",
                           "--diagnostics=json",
                           options.language == LANGUAGE_EN ? "--lang=en" : "--lang=pt",
                           options.dialect.float32 ? "--float=32" : "--float=64",
                           compilation->syntax.version == VERSION_1_0 ? "--std=1.0" : "--std=1.1",
                           options.dialect.pedantic ? "--pedantic" : "-w",
                           options.encoding
                               ? arena_printf(compilation->arena, "--encoding=%s", options.encoding)
                               : NULL,
                           NULL};
    return answer_get(comparison, subject, words);
}

static Finding skipped_at(Span span, Phrase phrase) {
    return (Finding){VERDICT_SKIPPED, phrase, .has_span = true, .span = span};
}

/* Our program writes on standard error nothing but its fault. */
static Finding read_fault(Arena *arena, const Answer *ours) {
    json_auto_t *fault = json_loads(ours->err, JSON_ALLOW_NUL, NULL);
    const char *key, *message;
    int start, end;
    if (json_unpack(fault, "{s:s, s:s, s:{s:{s:i}, s:{s:i}}}", "key", &key, "message", &message,
                    "span", "start", "offset", &start, "end", "offset", &end) != 0)
        return (Finding){VERDICT_TROUBLE, .phrase = PHRASE(MSG_COMPARE_NO_REFERENCE)};
    Finding finding = skipped_at((Span){start, end},
                                 PHRASE(MSG_COMPARE_WE_FAULT, arena_printf(arena, "%s", message)));
    if (g_str_equal(key, key_text(ERR_RUN_INPUT)))
        LIST_APPEND(arena, finding.notes, PHRASE(MSG_COMPARE_HINT_INPUT));
    return finding;
}

/* The course says nothing of the sign of a zero or of a NaN. */
static const char *without_idle_sign(const char *line) {
    return g_str_equal(line, "-0.000000") || g_str_equal(line, "-nan") ? line + 1 : line;
}

static bool differ_by_rounding(const char *due, const char *found) {
    double a = g_ascii_strtod(due, NULL), b = g_ascii_strtod(found, NULL);
    return strchr(due, '.') && a != b && fabs(a - b) <= ROUNDING_ERROR * fmax(fabs(a), 1);
}

static uint32_t count_equal_lines(Texts ours, Texts theirs) {
    uint32_t same = 0;
    while (same < ours.count && same < theirs.count &&
           g_str_equal(without_idle_sign(ours.items[same]), without_idle_sign(theirs.items[same])))
        same++;
    return same;
}

static Finding difference_at(const Compilation *compilation, Texts ours, Texts theirs,
                             uint32_t index) {
    Arena *arena = compilation->arena;
    const char *number = phrase_number(arena, index + 1);
    const char *found = index < theirs.count ? compare_excerpt(arena, theirs.items[index]) : NULL;
    if (index == ours.count)
        return (Finding){VERDICT_WRONG, .phrase = PHRASE(MSG_RUN_LINE_EXTRA, number, found)};
    const char *due = ours.items[index];
    Message message = found ? MSG_RUN_LINE_WRONG : MSG_RUN_LINE_MISSING;
    Finding finding = {VERDICT_WRONG, PHRASE(message, number, due, found),
                       .output_line = index + 1};
    if (found && !compilation->options.dialect.float32 && differ_by_rounding(due, found)) {
        finding.cause = "rounding";
        LIST_APPEND(arena, finding.notes, PHRASE(MSG_COMPARE_HINT_FLOAT));
    }
    return finding;
}

/* After a fault anything may happen, and a crash may lose what was printed before it. So only
 * the whole lines that both printed count.
 */
static Finding compare_up_to_fault(const Compilation *compilation, Texts ours, const Answer *answer,
                                   Finding fault) {
    Texts theirs = answer_lines(compilation->arena, answer->out);
    if (theirs.count > 0 && !g_str_has_suffix(answer->out, "\n"))
        theirs.count--;
    uint32_t same = count_equal_lines(ours, theirs);
    return same < MIN(ours.count, theirs.count) ? difference_at(compilation, ours, theirs, same)
                                                : fault;
}

static Finding compare_outputs(const Compilation *compilation, const Answer *reference,
                               const Answer *answer) {
    Arena *arena = compilation->arena;
    Texts ours = answer_lines(arena, reference->out), theirs = answer_lines(arena, answer->out);
    uint32_t same = count_equal_lines(ours, theirs);
    if (same == ours.count && same == theirs.count)
        return (Finding){.verdict = VERDICT_SAME};
    Texts keys = answer_keys(arena, answer);
    for (uint32_t i = 0; i < keys.count; i++)
        if (g_str_has_prefix(keys.items[i], "ERR-") && !g_str_has_prefix(keys.items[i], "ERR-RUN"))
            return (Finding){VERDICT_WRONG,
                             PHRASE(MSG_COMPARE_REFUSED, compare_excerpt(arena, keys.items[i])),
                             keys.items[i], .log = answer->err};
    bool failed = answer->code != 0 && answer->code != reference->code;
    if (failed && theirs.count == 0)
        return (Finding){VERDICT_CRASH,
                         PHRASE(MSG_COMPARE_NO_OUTPUT, phrase_number(arena, answer->code)),
                         .log = answer->err};
    Finding finding = difference_at(compilation, ours, theirs, same);
    finding.log = failed ? answer->err : NULL;
    return finding;
}

Finding compare_run(const Comparison *comparison, const Subject *subject) {
    Compilation *compilation = subject->compilation;
    Arena *arena = compilation->arena;
    if (!compilation_parse(compilation) || !compilation_check(compilation)) {
        const Diagnostic *error = compare_first_error(compilation);
        return skipped_at(error->span, PHRASE(MSG_COMPARE_WE_REJECT, error->text));
    }
    Answer reference = run_reference(comparison, subject);
    if (reference.end == PROCESS_TIMED_OUT || reference.end == PROCESS_OUTPUT_LIMIT)
        return (Finding){VERDICT_SKIPPED, .phrase = PHRASE(MSG_COMPARE_WE_TIME_OUT)};
    if (reference.end != PROCESS_EXITED)
        return (Finding){VERDICT_TROUBLE, .phrase = PHRASE(MSG_COMPARE_NO_REFERENCE)};

    Answer answer = answer_get(comparison, subject, comparison->command);
    Finding failure = answer_failure(comparison, arena, &answer, reference.code);
    bool compiler_broke =
        failure.verdict == VERDICT_TROUBLE || failure.phrase.message == MSG_COMPARE_EXCEPTION;
    if (*reference.err && !compiler_broke)
        return compare_up_to_fault(compilation, answer_lines(arena, reference.out), &answer,
                                   read_fault(arena, &reference));
    return failure.verdict != VERDICT_SAME ? failure
                                           : compare_outputs(compilation, &reference, &answer);
}
