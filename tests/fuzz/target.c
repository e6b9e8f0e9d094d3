/* What libFuzzer calls. An input is a plain TPP file, unless its first line names another job. */
#include <string.h>

#include "tests/fuzz/jobs.h"

static const struct {
    const char *first_line;
    Job *run;
} JOBS[] = {
    {"%expression\n", fuzz_expression},
    {"%messages\n", fuzz_messages},
    {"%exercise\n", fuzz_exercise},
    {"%class\n", fuzz_class},
};

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    /* A call that GLib refuses is a bug of ours. */
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    g_autofree char *input = memcpy(g_malloc0(size + 1), bytes, size);
    Dice dice = dice_for(input, size);
    Job *run = roll(&dice, 16) == 0 ? fuzz_editing : fuzz_program;
    size_t start = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(JOBS); i++) {
        if (g_str_has_prefix(input, JOBS[i].first_line)) {
            run = JOBS[i].run;
            start = strlen(JOBS[i].first_line);
        }
    }
    run(input + start, size - start, &dice);
    return 0;
}
