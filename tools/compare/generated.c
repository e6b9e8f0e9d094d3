/* Each program is written in a new temporary folder. What the other compiler leaves beside it goes
 * away with the folder, and cannot pass for its answer to the next program.
 */
#include "tools/compare/generated.h"

#include <ftw.h>
#include <stdio.h>
#include <string.h>

#include "tools/process/interrupt.h"
#include "tools/process/messages.def"

enum { MOST_OPEN_FOLDERS = 16 };

/* While shrinking, a run is given up after this many times what the simplest program takes. */
static const double PATIENCE = 5, LEAST_SECONDS = 0.25;

static int remove_entry(const char *path, G_GNUC_UNUSED const struct stat *status,
                        G_GNUC_UNUSED int kind, G_GNUC_UNUSED struct FTW *place) {
    remove(path);
    return 0;
}

static Sample try_program(const Sampling *sampling, const char *program) {
    size_t size = strlen(program);
    Sample sample = {compilation_new("gen.tpp", program, size, sampling->compilation),
                     {VERDICT_TROUBLE, .phrase = PHRASE(MSG_RUN_NO_FOLDER, g_get_tmp_dir())}};
    sigset_t before = interrupts_hold();
    g_autofree char *folder = g_dir_make_tmp("tppc-XXXXXX", NULL);
    if (folder) {
        g_autofree char *path = g_build_filename(folder, "gen.tpp", NULL);
        if (g_file_set_contents_full(path, program, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0600,
                                     NULL))
            sample.finding =
                compare_file(&sampling->comparison, &(Subject){path, sample.compilation, NULL});
        nftw(folder, remove_entry, MOST_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
    }
    interrupts_release(&before);
    return sample;
}

Sample sample_from_seed(const Sampling *sampling, uint64_t seed) {
    g_autoptr(Choices) choices = choices_from_seed(seed);
    g_autofree char *program = gen_program(&sampling->gen, choices);
    return try_program(sampling, program);
}

static bool are_alike(const Finding *a, const Finding *b) {
    return a->verdict == b->verdict && g_strcmp0(a->cause, b->cause) == 0;
}

typedef struct {
    Sampling sampling;
    const Finding *failure;
} Search;

static bool fails_alike(const char *program, void *context) {
    Search *search = context;
    g_auto(Sample) sample = try_program(&search->sampling, program);
    return are_alike(&sample.finding, search->failure);
}

/* Hundreds of endless loops would each take the whole time limit. */
static double shorter_limit(const Sampling *sampling) {
    g_autoptr(GArray) no_choices = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    g_autoptr(Choices) choices = choices_from_script(no_choices);
    g_autofree char *simplest = gen_program(&sampling->gen, choices);
    g_autoptr(GTimer) clock = g_timer_new();
    Sample sample = try_program(sampling, simplest);
    sample_clear(&sample);
    return MIN(sampling->comparison.seconds,
               LEAST_SECONDS + PATIENCE * g_timer_elapsed(clock, NULL));
}

void sample_shrink(const Sampling *sampling, uint64_t seed, Sample *sample) {
    Search search = {*sampling, &sample->finding};
    search.sampling.comparison.seconds = shorter_limit(sampling);
    g_autofree char *program =
        gen_shrink(&sampling->gen, seed, fails_alike, &search, sampling->most_runs);

    /* With the whole limit: it may have been only slow, or may not fail every time. */
    Sample smaller = try_program(sampling, program);
    if (are_alike(&smaller.finding, &sample->finding)) {
        sample_clear(sample);
        *sample = smaller;
    } else {
        sample_clear(&smaller);
    }
}

void sample_clear(Sample *sample) {
    g_clear_pointer(&sample->compilation, compilation_free);
}
