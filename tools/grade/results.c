#include "tools/grade/results.h"

#include "base/text.h"
#include "tools/grade/messages.def"
#include "tools/process/messages.def"

static const struct {
    const char *name;
    Message label;
} VERDICTS[GRADE_VERDICT_COUNT] = {
    [GRADE_RIGHT] = {"right", MSG_GRADE_LABEL_RIGHT},
    [GRADE_WRONG_ANSWER] = {"wrong_answer", MSG_RUN_LABEL_WRONG},
    [GRADE_COMPILE_ERROR] = {"compile_error", MSG_GRADE_LABEL_COMPILE_ERROR},
    [GRADE_RUNTIME_ERROR] = {"runtime_error", MSG_GRADE_LABEL_RUNTIME_ERROR},
    [GRADE_TIME_LIMIT] = {"time_limit", MSG_GRADE_LABEL_TIME_LIMIT},
    [GRADE_OUTPUT_LIMIT] = {"output_limit", MSG_GRADE_LABEL_OUTPUT_LIMIT},
    [GRADE_NOT_GRADED] = {"not_graded", MSG_GRADE_LABEL_NOT_GRADED},
};

const char *results_verdict_name(GradeVerdict verdict) {
    return VERDICTS[verdict].name;
}

const char *results_verdict_label(const Grader *grader, GradeVerdict verdict) {
    return message_text(grader->options.language, VERDICTS[verdict].label);
}

const char *results_visible(Arena *arena, const char *bytes) {
    GString *text = g_string_new(NULL);
    text_append_visible(text, bytes);
    return arena_adopt(arena, g_string_free(text, FALSE));
}

const char *results_say(const Grader *grader, Phrase phrase) {
    g_autofree char *text = phrase_format(grader->options.language, phrase);
    return results_visible(grader->arena, text);
}

const char *results_detail(const Grader *grader, const Submission *submission) {
    const char *detail = "";
    if (submission->verdict != GRADE_RIGHT)
        detail = results_say(grader, submission->why);
    if (submission->verdict != GRADE_RIGHT && submission->results) {
        const char *name = grader->exercise->cases.items[submission->first_failure].name;
        detail = results_say(grader, PHRASE(MSG_GRADE_IN_CASE, name, detail));
    }
    if (submission->siblings == 0)
        return detail;
    const char *count = phrase_number(grader->arena, submission->siblings + 1);
    return arena_printf(grader->arena, "%s%s%s", detail, *detail ? "; " : "",
                        results_say(grader, PHRASE(MSG_GRADE_SIBLINGS, count)));
}

const char *results_score(Arena *arena, const Submission *submission, const char *otherwise) {
    return submission->verdict == GRADE_NOT_GRADED ? otherwise
                                                   : arena_printf(arena, "%g", submission->score);
}
