/* The results as CSV and as JSON. docs/grade.md lists the fields, on which scripts rely. */
#include <stdlib.h>
#include <string.h>

#include "tools/grade/results.h"
#include "tools/views/json.h"

enum { JSON_VERSION = 1, SCORE_DIGITS = 5 };

/* A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. One set
 * to Portuguese may also take a semicolon for the end of a cell.
 */
static void append_cell(GString *out, Arena *arena, const char *bytes) {
    g_autoptr(GString) cell = g_string_new(results_visible(arena, bytes));
    for (size_t at = 0; at < cell->len; at += strcspn(cell->str + at, ";") + 1) {
        char first = cell->str[at + strspn(cell->str + at, " \"")];
        if (first && strchr("=+-@", first))
            g_string_insert_c(cell, (gssize)at, '\'');
    }
    const char *quote = strpbrk(cell->str, "\",;") ? "\"" : "";
    g_string_replace(cell, "\"", "\"\"", 0);
    g_string_append_printf(out, "%s%s%s", quote, cell->str, quote);
}

static void append_row(GString *out, const Grader *grader, const Submission *submission) {
    Arena *arena = grader->arena;
    uint32_t count = grader->exercise->cases.count;
    append_cell(out, arena, submission->path);
    g_string_append_printf(out, ",%s,%s,%u,%u,", results_score(arena, submission, ""),
                           results_verdict_name(submission->verdict), submission->passed, count);
    append_cell(out, arena, submission->student ? submission->student : "");
    append_cell(g_string_append_c(out, ','), arena, results_detail(grader, submission));
    for (uint32_t i = 0; i < count; i++)
        g_string_append_printf(
            out, ",%s",
            submission->results ? results_verdict_name(submission->results[i].verdict) : "");
    g_string_append_c(out, '\n');
}

void results_as_csv(GString *out, const Grader *grader) {
    /* Without the byte-order mark, Excel does not take the file for UTF-8. */
    g_string_append(out, "\uFEFFsubmission,score,verdict,passed,cases,student,detail");
    for (uint32_t i = 0; i < grader->exercise->cases.count; i++)
        append_cell(g_string_append_c(out, ','), grader->arena,
                    arena_printf(grader->arena, "case %s", grader->exercise->cases.items[i].name));
    g_string_append_c(out, '\n');
    for (uint32_t i = 0; i < grader->submissions.count; i++)
        append_row(out, grader, &grader->submissions.items[i]);
}

static json_t *cases_to_json(const Grader *grader, const Submission *submission) {
    json_t *cases = json_array();
    for (uint32_t i = 0; submission->results && i < grader->exercise->cases.count; i++) {
        const CaseResult *result = &submission->results[i];
        bool is_right = result->verdict == GRADE_RIGHT;
        json_array_append_new(cases,
                              json_pack("{s:o, s:s, s:s}", "name",
                                        bytes_to_json(grader->exercise->cases.items[i].name),
                                        "verdict", results_verdict_name(result->verdict), "detail",
                                        is_right ? "" : results_say(grader, result->why.phrase)));
    }
    return cases;
}

static json_t *remarks_to_json(const Submission *submission) {
    json_t *remarks = json_array();
    for (uint32_t i = 0; i < submission->remarks.count; i++) {
        const Remark *remark = &submission->remarks.items[i];
        json_array_append_new(remarks,
                              json_pack("{s:s, s:i, s:s}", "key", key_text(remark->key), "line",
                                        (int)remark->line, "message", remark->text));
    }
    return remarks;
}

static json_t *submission_to_json(const Grader *grader, const Submission *submission) {
    bool has_score = submission->verdict != GRADE_NOT_GRADED;
    json_t *object = json_object();
    json_object_set_new(object, "submission", bytes_to_json(submission->path));
    json_object_set_new(object, "score", has_score ? json_real(submission->score) : json_null());
    json_object_set_new(object, "verdict", json_string(results_verdict_name(submission->verdict)));
    json_object_set_new(object, "passed", json_integer(submission->passed));
    json_object_set_new(object, "student",
                        submission->student ? bytes_to_json(submission->student) : json_null());
    json_object_set_new(object, "detail", json_string(results_detail(grader, submission)));
    json_object_set_new(object, "cases", cases_to_json(grader, submission));
    json_object_set_new(object, "diagnostics", remarks_to_json(submission));
    return object;
}

void results_as_json(GString *out, const Grader *grader) {
    json_t *cases = json_array(), *submissions = json_array();
    for (uint32_t i = 0; i < grader->exercise->cases.count; i++)
        json_array_append_new(cases, bytes_to_json(grader->exercise->cases.items[i].name));
    for (uint32_t i = 0; i < grader->submissions.count; i++)
        json_array_append_new(submissions,
                              submission_to_json(grader, &grader->submissions.items[i]));
    json_auto_t *all = json_pack("{s:i, s:o, s:o}", "version", JSON_VERSION, "cases", cases,
                                 "submissions", submissions);
    /* By default, 66.67 would be written 66.670000000000002. */
    char *text = json_dumps(all, JSON_COMPACT | JSON_REAL_PRECISION(SCORE_DIGITS));
    g_string_append_printf(out, "%s\n", text);
    free(text);
}
