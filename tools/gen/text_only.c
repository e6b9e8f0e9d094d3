/* The generator, for a caller that gives programs no input. */
#include "tools/gen/gen.h"

typedef struct {
    GenTest *fails;
    void *context;
} TextTest;

static GenOptions without_input(GenOptions options) {
    options.without |= 1U << FEATURE_INPUT;
    return options;
}

char *gen_program(const GenOptions *options, Choices *choices) {
    GenOptions closed = without_input(*options);
    g_auto(GenProgram) program = gen_generate(&closed, choices);
    return g_steal_pointer(&program.text);
}

static bool text_fails(const GenProgram *program, void *context) {
    const TextTest *test = context;
    return test->fails(program->text, test->context);
}

char *gen_shrink(const GenOptions *options, uint64_t seed, GenTest *fails, void *context,
                 uint32_t most_tests) {
    GenOptions closed = without_input(*options);
    g_auto(GenProgram) program =
        gen_smallest(&closed, seed, text_fails, &(TextTest){fails, context}, most_tests);
    return g_steal_pointer(&program.text);
}
