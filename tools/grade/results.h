/* The results of grading, for a teacher, a spreadsheet, a script or the student. */
#pragma once

#include "tools/grade/grader.h"

/* A line for each submission, then the class by case, and its commonest diagnostics. */
void results_as_text(GString *out, const Grader *grader);

void results_as_csv(GString *out, const Grader *grader);
void results_as_json(GString *out, const Grader *grader);

/* For the author of one submission: its first failing case, and the place in the program that is to
 * blame. `compilation` is the checked program if it ran, and otherwise NULL.
 */
void results_for_student(GString *out, const Grader *grader, const Submission *submission,
                         const Compilation *compilation);

/* What the formats share. */

/* The name that scripts read, such as "wrong_answer", and the words that people do. */
const char *results_verdict_name(GradeVerdict verdict);
const char *results_verdict_label(const Grader *grader, GradeVerdict verdict);

/* A phrase as one line, fit to show. */
const char *results_say(const Grader *grader, Phrase phrase);
const char *results_visible(Arena *arena, const char *bytes);

/* Why a submission is not right, and what else its teacher should know. May be empty. */
const char *results_detail(const Grader *grader, const Submission *submission);

/* Such as "66.67", or `otherwise` if it has none. */
const char *results_score(Arena *arena, const Submission *submission, const char *otherwise);
