#include <string.h>

#include "base/bug.h"
#include "base/text.h"
#include "tools/compare/phases.h"

const Diagnostic *compare_first_error(const Compilation *compilation) {
    for (uint32_t i = 0; i < compilation->diagnostics.list.count; i++)
        if (key_severity(compilation->diagnostics.list.items[i]->key) == SEVERITY_ERROR)
            return compilation->diagnostics.list.items[i];
    internal_error("a program was rejected with no error");
}

const char *compare_excerpt(Arena *arena, const char *text) {
    return text_excerpt(arena, text, strlen(text));
}

static Finding compare_names(const Comparison *comparison, const Subject *subject) {
    Compilation *compilation = subject->compilation;
    Answer answer = answer_get(comparison, subject, comparison->command);
    Finding finding = answer_failure(comparison, compilation->arena, &answer, 0);
    if (finding.verdict != VERDICT_SAME)
        return finding;
    if (comparison->phase == COMPARE_TOKENS)
        finding = compare_tokens(compilation, &answer);
    else if (comparison->phase == COMPARE_SYNTAX)
        finding = compare_syntax(compilation, &answer);
    else
        finding = compare_check(compilation, &answer, comparison->with_warnings);
    if (finding.verdict == VERDICT_WRONG && answer.code != 0)
        finding.log = answer.err;
    return finding;
}

Finding compare_file(const Comparison *comparison, const Subject *subject) {
    return comparison->phase == COMPARE_RUN ? compare_run(comparison, subject)
                                            : compare_names(comparison, subject);
}
