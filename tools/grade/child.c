#include "tools/grade/child.h"

#include <math.h>
#include <string.h>

#include "base/bug.h"
#include "tools/backend/backend.h"

#define MIB ((size_t)1 << 20)

enum {
    /* Address space, of which the program's stack takes 256 MiB, and at most 1 GiB. */
    RUN_MEMORY_MIB = 1280,
    BUILD_MEMORY_MIB = 2048,
    BUILD_OUTPUT_MIB = 32,
    /* Compiling gets this many times the limit of a case. */
    BUILD_TIME_FACTOR = 5,
    BUILD_LEAST_SECONDS = 2,
    /* A TPP program never sleeps, so the clock is only a backstop, far past the limit of CPU. */
    WALL_FACTOR = 30,
    WALL_LEAST_SECONDS = 60,
};

static ProcessLimits limits_of(double cpu_seconds, size_t memory_bytes, size_t output_bytes) {
    return (ProcessLimits){cpu_seconds, fmax(WALL_LEAST_SECONDS, WALL_FACTOR * cpu_seconds),
                           memory_bytes, output_bytes};
}

ProcessLimits child_build_limits(const Grader *grader) {
    /* A sanitizer reserves terabytes of addresses. */
    return limits_of(fmax(BUILD_LEAST_SECONDS, BUILD_TIME_FACTOR * grader->cpu_seconds),
                     SANITIZED ? 0 : BUILD_MEMORY_MIB * MIB, BUILD_OUTPUT_MIB * MIB);
}

ProcessLimits child_run_limits(const Grader *grader, const Case *test) {
    /* A real that is expected as "1." is printed as "1.000000". */
    size_t room =
        test->outputs.count > 0 ? 4 * strlen(test->outputs.items[0].text) / MIB + 1 : CASE_FILE_MIB;
    return limits_of(grader->cpu_seconds, RUN_MEMORY_MIB * MIB, room * MIB);
}

static ProcessResult compile(const Grader *grader, GBytes *source) {
    CompilationOptions options = grader_options_for(grader, source);
    g_autofree char *encoding = g_strconcat("--encoding=", options.encoding, NULL);
    const char *words[] = {
        grader->tppc,
        "build",
        "-",
        "--emit=obj",
        "-o-",
        "--diagnostics=json",
        options.language == LANGUAGE_EN ? "--lang=en" : "--lang=pt",
        options.dialect.float32 ? "--float=32" : NULL,
        options.dialect.version == VERSION_1_0 ? "--std=1.0" : NULL,
        options.dialect.version == VERSION_1_1 ? "--std=1.1" : NULL,
        options.dialect.pedantic ? "--pedantic" : NULL,
        options.encoding ? encoding : NULL,
        grader->hide_warnings ? "-w" : NULL,
        grader->warnings_reject ? "-Werror" : NULL,
    };
    const char *argv[G_N_ELEMENTS(words) + 1] = {NULL};
    for (size_t i = 0, count = 0; i < G_N_ELEMENTS(words); i++)
        if (words[i])
            argv[count++] = words[i];
    return process_run(
        &(ProcessRequest){.argv = argv, .input = source, .limits = child_build_limits(grader)});
}

Build child_build(const Grader *grader, GBytes *source) {
    Build build = {.compiler = compile(grader, source)};
    if (process_succeeded(&build.compiler)) {
        g_autoptr(GBytes) object = g_bytes_new(build.compiler.out->str, build.compiler.out->len);
        build.link = backend_link(object, false);
    }
    return build;
}

ProcessResult child_run(const Grader *grader, int executable, const Case *test) {
    g_autofree char *path = g_strdup_printf("/proc/self/fd/%d", executable);
    g_autoptr(GBytes) input = g_bytes_new_static(test->input, strlen(test->input));
    return process_run(&(ProcessRequest){.argv = (const char *const[]){path, NULL},
                                         .input = input,
                                         .limits = child_run_limits(grader, test)});
}
