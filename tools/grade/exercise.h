/* An exercise is a folder of cases, in one of the layouts that teachers already have:
 *
 *     NAME.in, with NAME.out or NAME.sol     directly, or under casos/
 *     input/NAME, with output/NAME           BOCA's
 *     vpl_evaluate.cases                     Moodle VPL's
 */
#pragma once

#include "tools/grade/match.h"

enum { FULL_SCORE = 100, CASE_FILE_MIB = 64 };

typedef struct {
    const char *name;
    const char *input;
    LIST_OF(Expected) outputs; /* any one may match. Empty if it is yet to be recorded */
    const char *output_path;   /* where the expected output is, or would be; NULL for VPL */
    bool has_penalty;          /* or else it is worth an equal share */
    double penalty;            /* what failing it takes from FULL_SCORE */
} Case;

typedef struct {
    Arena *arena;
    Language language;
    double max_grade; /* of which VPL's `grade reduction` takes points */
    LIST_OF(Case) cases;
    Phrase mistake; /* why it could not be read */
} Exercise;

/* Fills in the cases, of which there is at least one, or returns false and sets `mistake`. */
bool exercise_read(Exercise *exercise, const char *folder);

/* Sets `mistake`, and returns false. */
bool exercise_refuse(Exercise *exercise, Phrase mistake);
