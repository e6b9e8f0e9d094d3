/* The two things that are done with a student's program. Both happen in a child process, under
 * limits, since a file can be made to stall a compiler too. Any thread may call these.
 */
#pragma once

#include "codegen/link.h"
#include "tools/grade/grader.h"
#include "tools/process/process.h"

typedef struct {
    ProcessResult compiler; /* its standard error has the diagnostics, as JSON */
    Link link;              /* if the compiler succeeded */
} Build;

Build child_build(const Grader *grader, GBytes *source);

/* `executable` is an open file. */
ProcessResult child_run(const Grader *grader, int executable, const Case *test);

ProcessLimits child_build_limits(const Grader *grader);
ProcessLimits child_run_limits(const Grader *grader, const Case *test);
