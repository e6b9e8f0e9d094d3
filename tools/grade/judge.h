/* From what a child process did to a verdict, and from the verdicts to a score. */
#pragma once

#include "tools/grade/child.h"

/* Returns whether there is a program to run. If not, the submission has its verdict. */
bool judge_build(Grader *grader, Submission *submission, const Build *build);

/* Fills in the result of case number `index`. */
void judge_case(const Grader *grader, Submission *submission, uint32_t index,
                const ProcessResult *run);

/* Once every case has its result. */
void judge_submission(const Grader *grader, Submission *submission);
