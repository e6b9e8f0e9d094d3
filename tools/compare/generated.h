/* Comparing on generated programs, and shrinking one that shows a difference. */
#pragma once

#include "tools/compare/compare.h"
#include "tools/gen/gen.h"

/* A program that is in no file of the user's, and what came of it. */
typedef struct {
    Compilation *compilation; /* its source is the program */
    Finding finding;
} Sample;

typedef struct {
    Comparison comparison;
    CompilationOptions compilation;
    GenOptions gen;
    uint32_t most_runs; /* of the command, to shrink one program */
} Sampling;

Sample sample_from_seed(const Sampling *sampling, uint64_t seed);

/* Puts in the place of the failing `sample` of `seed` the smallest that is found to fail in the
 * same way.
 */
void sample_shrink(const Sampling *sampling, uint64_t seed, Sample *sample);

void sample_clear(Sample *sample);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sample, sample_clear)
