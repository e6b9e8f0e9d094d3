/* Random programs that are valid by construction, to test a compiler with. */
#pragma once

#include "base/language.h"
#include "tools/gen/choices.h"

/* Parts of the language that a program can be asked to do without, in the order of their names. */
#define GEN_FEATURE_NAMES                                                                          \
    "arrays|matrices|array-parameters|runtime-sizes|floats|conversions|functions|recursion|"       \
    "globals|loops|conditionals|logic"
typedef enum {
    FEATURE_ARRAYS,
    FEATURE_MATRICES,
    FEATURE_ARRAY_PARAMETERS,
    FEATURE_RUNTIME_SIZES,
    FEATURE_FLOATS,
    FEATURE_CONVERSIONS,
    FEATURE_FUNCTIONS,
    FEATURE_RECURSION,
    FEATURE_GLOBALS,
    FEATURE_LOOPS,
    FEATURE_CONDITIONALS,
    FEATURE_LOGIC, /* && || !, a comparison as a number, and a number as a condition */
} Feature;

/* What tppc promises and the course does not. A program depends on none of it unless asked. */
#define GEN_ASSUMPTION_NAMES "short-circuit|zeros|order"
typedef enum { ASSUME_SHORT_CIRCUIT, ASSUME_ZEROS, ASSUME_ORDER } Assumption;

enum { GEN_DEFAULT_SIZE = 40, GEN_LARGEST_SIZE = 50000 };

typedef struct {
    Version version;  /* 1.1 unless it is VERSION_1_0 */
    uint32_t size;    /* about how many statements it chooses */
    uint32_t without; /* a bit for each Feature */
    uint32_t assumed; /* a bit for each Assumption */
    bool faults;      /* it may fault */
} GenOptions;

/* A program that passes --pedantic, reads nothing and ends. The caller frees it with g_free. */
char *gen_program(const GenOptions *options, Choices *choices);

/* Tells whether a program still shows the failure that is being shrunk. */
typedef bool GenTest(const char *program, void *context);

/* The smallest program that still fails, among those that at most `most_tests` calls of `fails`
 * can find from the failing program of `seed`. The caller frees it with g_free.
 */
char *gen_shrink(const GenOptions *options, uint64_t seed, GenTest *fails, void *context,
                 uint32_t most_tests);
