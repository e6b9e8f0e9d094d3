/* Grading a class: each submission is compiled once, and run on every case. */
#pragma once

#include "tools/frontend/compilation.h"
#include "tools/grade/exercise.h"
#include "tools/grade/submission.h"

typedef struct {
    Arena *arena;
    const Exercise *exercise;
    Submissions submissions;

    const char *tppc; /* the compiler to run */
    CompilationOptions options;
    bool hide_warnings, warnings_reject;
    double cpu_seconds; /* for each case */
    double tolerance;
    uint32_t jobs;
    void (*show_progress)(uint32_t done, uint32_t total); /* may be NULL */

    bool is_stopped; /* by a trouble that every submission would meet */
    Phrase trouble;
} Grader;

/* Gives each submission its verdict and score, unless it stops. */
void grader_run(Grader *grader);

/* The grader's options, as they apply to this file: a class has mostly UTF-8 and a few in another
 * encoding, so --encoding is only for a file that is not UTF-8.
 */
CompilationOptions grader_options_for(const Grader *grader, GBytes *source);
