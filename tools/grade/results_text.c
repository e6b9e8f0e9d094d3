/* The results as a teacher reads them. */
#include "base/text.h"
#include "tools/grade/messages.def"
#include "tools/grade/results.h"

enum { SCORE_COLUMNS = 5, VERDICT_COLUMNS = 18, COMMONEST_SHOWN = 5 };

static void print_submission(GString *out, const Grader *grader, const Submission *submission) {
    const char *label = results_verdict_label(grader, submission->verdict);
    g_string_append_printf(out, "%*s  %s%*s  %s\n", SCORE_COLUMNS,
                           results_score(grader->arena, submission, "-"), label,
                           VERDICT_COLUMNS - text_width(label), "",
                           results_visible(grader->arena, submission->path));
    const char *detail = results_detail(grader, submission);
    if (*detail)
        g_string_append_printf(out, "%*s    %s\n", SCORE_COLUMNS, "", detail);
}

/* As in "certo: 12; resposta errada: 3". */
static void print_counts(GString *out, const Grader *grader, const uint32_t *counts) {
    const char *separator = "";
    for (GradeVerdict verdict = 0; verdict < GRADE_VERDICT_COUNT; verdict++) {
        if (counts[verdict] == 0)
            continue;
        g_string_append_printf(out, "%s%s: %u", separator, results_verdict_label(grader, verdict),
                               counts[verdict]);
        separator = "; ";
    }
}

static void print_heading(GString *out, const Grader *grader, Phrase phrase) {
    g_string_append_printf(out, "\n%s\n", results_say(grader, phrase));
}

static void print_totals(GString *out, const Grader *grader) {
    uint32_t counts[GRADE_VERDICT_COUNT] = {0}, total = grader->submissions.count;
    double sum = 0;
    for (uint32_t i = 0; i < total; i++) {
        const Submission *submission = &grader->submissions.items[i];
        counts[submission->verdict]++;
        sum += submission->verdict == GRADE_NOT_GRADED ? 0 : submission->score;
    }
    uint32_t graded = total - counts[GRADE_NOT_GRADED];
    const char *mean = graded > 0 ? arena_printf(grader->arena, "%.1f", sum / graded) : "-";
    print_heading(out, grader, PHRASE(MSG_GRADE_TOTALS, phrase_number(grader->arena, total), mean));
    print_counts(g_string_append(out, "  "), grader, counts);
    g_string_append_c(out, '\n');
}

static void print_cases(GString *out, const Grader *grader) {
    for (uint32_t c = 0; c < grader->exercise->cases.count; c++) {
        uint32_t counts[GRADE_VERDICT_COUNT] = {0}, ran = 0;
        for (uint32_t i = 0; i < grader->submissions.count; i++) {
            const CaseResult *results = grader->submissions.items[i].results;
            if (results) {
                counts[results[c].verdict]++;
                ran++;
            }
        }
        if (ran == 0)
            return;
        if (c == 0)
            print_heading(out, grader, PHRASE(MSG_GRADE_BY_CASE));
        g_string_append_printf(
            out, "  %3u%%  %s (", counts[GRADE_RIGHT] * 100 / ran,
            results_visible(grader->arena, grader->exercise->cases.items[c].name));
        print_counts(out, grader, counts);
        g_string_append(out, ")\n");
    }
}

static void print_commonest(GString *out, const Grader *grader) {
    uint32_t counts[KEY_COUNT] = {0};
    const char *examples[KEY_COUNT] = {NULL};
    for (uint32_t i = grader->submissions.count; i-- > 0;) {
        const Submission *submission = &grader->submissions.items[i];
        for (uint32_t r = 0; r < submission->remarks.count; r++) {
            counts[submission->remarks.items[r].key]++;
            examples[submission->remarks.items[r].key] = submission->remarks.items[r].text;
        }
    }
    for (int shown = 0; shown < COMMONEST_SHOWN; shown++) {
        Key commonest = 0;
        for (Key key = 0; key < KEY_COUNT; key++)
            commonest = counts[key] > counts[commonest] ? key : commonest;
        if (counts[commonest] == 0)
            return;
        if (shown == 0)
            print_heading(out, grader, PHRASE(MSG_GRADE_COMMONEST));
        g_string_append_printf(out, "  %4u  %s: %s\n", counts[commonest], key_text(commonest),
                               results_visible(grader->arena, examples[commonest]));
        counts[commonest] = 0;
    }
}

void results_as_text(GString *out, const Grader *grader) {
    for (uint32_t i = 0; i < grader->submissions.count; i++)
        print_submission(out, grader, &grader->submissions.items[i]);
    print_totals(out, grader);
    print_cases(out, grader);
    print_commonest(out, grader);
}
