/* What a command answered, with all that does not matter taken out: colours, the form of its line
 * ends, blank lines and the spaces around a line. It lives in the compilation's arena.
 */
#pragma once

#include "tools/compare/compare.h"
#include "tools/process/process.h"

typedef LIST_OF(const char *) Texts;

typedef struct {
    ProcessEnd end;
    int code;
    const char *out, *err; /* valid UTF-8 */
} Answer;

/* Runs `words` on the subject, within the comparison's limits. */
Answer answer_get(const Comparison *comparison, const Subject *subject, const char *const *words);

Texts answer_lines(Arena *arena, const char *text);

/* Every match of a regular expression. */
Texts answer_matches(Arena *arena, const char *text, const char *pattern);

/* The keys, such as ERR-SEM-VAR-NOT-DECL, wherever they stand in either output. */
Texts answer_keys(Arena *arena, const Answer *answer);

/* Why it is no answer at all, such as a crash, or else VERDICT_SAME. Exiting with `usual_status`
 * is no failure, whatever that number means to a shell.
 */
Finding answer_failure(const Comparison *comparison, Arena *arena, const Answer *answer,
                       int usual_status);
