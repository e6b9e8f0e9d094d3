/* What a student handed in, and what became of it. */
#pragma once

#include "base/source.h"
#include "tools/grade/match.h"

typedef enum {
    GRADE_RIGHT,
    GRADE_WRONG_ANSWER,
    GRADE_COMPILE_ERROR,
    GRADE_RUNTIME_ERROR,
    GRADE_TIME_LIMIT,
    GRADE_OUTPUT_LIMIT,
    GRADE_NOT_GRADED, /* it has no score: someone must look at it */
    GRADE_VERDICT_COUNT,
} GradeVerdict;

/* A diagnostic or a fault, as a child process told it. */
typedef struct {
    Key key;
    const char *text;
    Span span;
    uint32_t line;
} Remark;

typedef struct {
    GradeVerdict verdict;
    Difference why;      /* unless it is right */
    const Remark *fault; /* or NULL */
    const char *output;  /* kept only for a case that is yet to be recorded */
} CaseResult;

typedef struct {
    const char *path;
    const char *student; /* from the name of Moodle's folder, or NULL */
    uint32_t siblings;   /* how many other programs that folder has */
    GBytes *source;      /* if it is not to be read from `path` */

    GradeVerdict verdict; /* that of its first failing case, if it ran */
    Phrase why;           /* unless it is right */
    double score;
    LIST_OF(Remark) remarks; /* the first of each key */
    CaseResult *results;     /* one for each case, or NULL if it did not run */
    uint32_t passed, first_failure;
} Submission;

typedef LIST_OF(Submission) Submissions;

/* Adds the file at `path`, or each .tpp under that folder. What cannot be graded, such as a
 * student's folder with no program, is added too, as GRADE_NOT_GRADED.
 */
void submissions_find(Arena *arena, Language language, const char *path, Submissions *found);

/* Drops each that has the path of an earlier one. */
void submissions_drop_repeats(Submissions *found);

void submission_set_aside(Submission *submission, Phrase why);
