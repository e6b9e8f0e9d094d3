/* tppc compare: runs another compiler beside this one, on files or on generated programs. */
#include <inttypes.h>
#include <string.h>

#include "tools/cli/gen_options.h"
#include "tools/cli/input.h"
#include "tools/cli/messages.def"
#include "tools/cli/output.h"
#include "tools/cli/report.h"
#include "tools/compare/generated.h"
#include "tools/compare/messages.def"
#include "tools/compare/template.h"
#include "tools/gen/messages.def"

enum { USUAL_SECONDS = 10, USUAL_SHRINK_RUNS = 500, MOST_INPUT_MIB = 64, MOST_SHOWN_LINES = 40 };

static const Option PHASE = {"--phase", OPTION_CHOICE, MSG_COMPARE_OPTION_PHASE,
                             .choices = COMPARE_PHASE_NAMES};
static const Option WITH = {"--with", OPTION_TEXT, MSG_COMPARE_OPTION_WITH,
                            .placeholder = MSG_COMPARE_COMMAND};
static const Option INPUT = {"--input", OPTION_TEXT, MSG_COMPARE_OPTION_INPUT,
                             .placeholder = MSG_HELP_FILE};
static const Option TIMEOUT = {
    "--timeout", OPTION_NUMBER, MSG_COMPARE_OPTION_TIMEOUT, .placeholder = MSG_GEN_NUMBER,
    .least = 1,  .most = 86400};
static const Option GEN = {
    "--gen",    OPTION_NUMBER,    MSG_COMPARE_OPTION_GEN, .placeholder = MSG_GEN_NUMBER,
    .least = 1, .most = INT32_MAX};
static const Option SHRINK = {"--shrink", OPTION_NUMBER, MSG_COMPARE_OPTION_SHRINK,
                              .placeholder = MSG_GEN_NUMBER, .most = INT32_MAX};

typedef struct {
    const Invocation *invocation;
    Comparison comparison;
    GBytes *input;                    /* from --input, or NULL */
    uint32_t counts[VERDICT_TROUBLE]; /* of programs, by verdict */
    bool is_stopped;                  /* by a trouble that the next program would meet too */
    Status status;
} Session;

static void stop(Session *session) {
    session->is_stopped = true;
    session->status = STATUS_WRONG_USE;
}

static void say_text(Session *session, const char *text) {
    if (!session->is_stopped &&
        output_write(session->invocation, "-", OUTPUT_TEXT, text, strlen(text)) != STATUS_DONE)
        stop(session);
}

static void say(Session *session, Phrase phrase) {
    Language language = session->invocation->settings.compilation.language;
    g_autofree char *text = phrase_format(language, phrase);
    g_autofree char *line = g_strconcat(text, "\n", NULL);
    say_text(session, line);
}

static const char *number(const Session *session, uint64_t value) {
    return arena_printf(session->invocation->arena, "%" PRIu64, value);
}

static void record(Session *session, const Finding *finding, const Subject *subject,
                   const char *name) {
    if (finding->verdict == VERDICT_TROUBLE) {
        report_failure(session->invocation, finding->phrase);
        stop(session);
        return;
    }
    session->counts[finding->verdict]++;
    if (finding->verdict == VERDICT_SAME)
        return;
    if (finding->verdict != VERDICT_SKIPPED)
        session->status = MAX(session->status, STATUS_REJECTED);
    g_autoptr(GString) text = g_string_new(NULL);
    finding_print(text, finding, subject, name);
    say_text(session, g_string_append_c(text, '\n')->str);
}

/* Files */

/* The input of x.tpp is x.in, or x.tpp.in. Returns false if it is there and cannot be read. */
static bool find_input(const Session *session, const char *path, GBytes **input) {
    *input = session->input ? g_bytes_ref(session->input) : NULL;
    if (*input || session->comparison.phase != COMPARE_RUN)
        return true;
    int length = (int)strlen(path);
    int stems[] = {g_str_has_suffix(path, ".tpp") ? length - (int)strlen(".tpp") : length, length};
    for (size_t i = 0; i < G_N_ELEMENTS(stems); i++) {
        g_autofree char *name = g_strdup_printf("%.*s.in", stems[i], path);
        if (g_file_test(name, G_FILE_TEST_EXISTS)) {
            *input = input_read_whole(session->invocation, name, MOST_INPUT_MIB);
            return *input != NULL;
        }
    }
    return true;
}

static void compare_one_file(Session *session, const char *path) {
    /* Both compilers read it, which a pipe allows only once. */
    if (g_str_equal(path, "-") ||
        (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR))) {
        session->status = report_failure(session->invocation, PHRASE(MSG_COMPARE_USE_FILE, path));
        return;
    }
    g_autoptr(Compilation) compilation = input_open(session->invocation, path);
    g_autoptr(GBytes) input = NULL;
    if (!compilation || !find_input(session, path, &input)) {
        session->status = STATUS_WRONG_USE;
        return;
    }
    Subject subject = {path, compilation, input};
    Finding finding = compare_file(&session->comparison, &subject);
    record(session, &finding, &subject, path);
}

static void compare_files(Session *session) {
    const Arguments *arguments = &session->invocation->arguments;
    const char *input_path = option_text(arguments, &INPUT, NULL);
    g_autoptr(GBytes) input =
        input_path ? input_read_whole(session->invocation, input_path, MOST_INPUT_MIB) : NULL;
    if (input_path && !input)
        stop(session);
    session->input = input;
    for (uint32_t i = 0; i < arguments->words.count && !session->is_stopped; i++)
        compare_one_file(session, arguments->words.items[i]);
    session->input = NULL;
}

/* Generated programs */

/* Sets `name` even if the program cannot be saved. */
static bool save_program(Session *session, uint64_t seed, const char *program, const char **name) {
    const Invocation *invocation = session->invocation;
    const char *word = message_text(invocation->settings.compilation.language, MSG_COMPARE_STEM);
    const char *stem = arena_printf(invocation->arena, "%s-%" PRIu64, word, seed);
    Status status = output_new_source(invocation, stem, program, name);
    session->status = MAX(session->status, status);
    return status == STATUS_DONE;
}

static void show_failure(Session *session, const Sampling *sampling, uint64_t seed,
                         Sample *sample) {
    say(session, PHRASE(MSG_COMPARE_SEED_FAILS, number(session, seed)));
    if (sampling->most_runs > 0 && !session->is_stopped) {
        say(session, PHRASE(MSG_COMPARE_SHRINKING, number(session, sampling->most_runs)));
        sample_shrink(sampling, seed, sample);
    }
    const Source *source = sample->compilation->source;
    const char *name = NULL;
    bool is_saved = save_program(session, seed, source->text, &name);
    if (is_saved)
        say(session, PHRASE(MSG_COMPARE_SAVED, name));
    say_text(session, "\n");
    if (!is_saved || source->line_starts.count <= MOST_SHOWN_LINES) {
        say_text(session, source->text);
        say_text(session, "\n");
    }
    record(session, &sample->finding, &(Subject){.compilation = sample->compilation}, name);
}

/* Stops at the first difference: the next ones are mostly the same mistake again. */
static void compare_generated(Session *session) {
    const Invocation *invocation = session->invocation;
    Sampling sampling = {session->comparison, invocation->settings.compilation,
                         gen_options_read(invocation),
                         option_number(&invocation->arguments, &SHRINK, USUAL_SHRINK_RUNS)};
    sampling.compilation.encoding = NULL;
    uint64_t first = gen_options_seed(invocation);
    uint64_t end = first + option_number(&invocation->arguments, &GEN, 0);
    for (uint64_t seed = first; seed < end && session->status == STATUS_DONE; seed++) {
        g_auto(Sample) sample = sample_from_seed(&sampling, seed);
        Verdict verdict = sample.finding.verdict;
        if (verdict == VERDICT_WRONG || verdict == VERDICT_CRASH || verdict == VERDICT_TIME_OUT)
            show_failure(session, &sampling, seed, &sample);
        else
            record(session, &sample.finding, &(Subject){.compilation = sample.compilation},
                   arena_printf(sample.compilation->arena, "--seed %" PRIu64, seed));
    }
}

/* The command */

static void say_counts(Session *session) {
    const uint32_t *counts = session->counts;
    say(session,
        PHRASE(MSG_COMPARE_COUNTS, number(session, counts[VERDICT_SAME]),
               number(session, counts[VERDICT_WRONG]), number(session, counts[VERDICT_CRASH]),
               number(session, counts[VERDICT_TIME_OUT]),
               number(session, counts[VERDICT_SKIPPED])));
}

static Status check_use(const Invocation *invocation) {
    static const Option *const NEED_GEN[] = {&SEED_OPTION, &SIZE_OPTION, &WITHOUT_OPTION,
                                             &ASSUME_OPTION, &SHRINK};
    const Arguments *arguments = &invocation->arguments;
    bool generates = option_given(arguments, &GEN);
    if (!option_given(arguments, &PHASE))
        return report_failure(invocation, PHRASE(MSG_USE_TOO_FEW, "--phase=" COMPARE_PHASE_NAMES));
    if (!option_given(arguments, &WITH))
        return report_failure(invocation, PHRASE(MSG_COMPARE_USE_NO_COMMAND));
    if (generates == (arguments->words.count > 0))
        return report_failure(invocation, PHRASE(MSG_COMPARE_USE_FILES_OR_GEN));
    if (generates && option_given(arguments, &INPUT))
        return report_failure(invocation, PHRASE(MSG_USE_NOT_BOTH, GEN.name, INPUT.name));
    if (option_given(arguments, &INPUT) && option_choice(arguments, &PHASE, 0) != COMPARE_RUN)
        return report_failure(invocation, PHRASE(MSG_COMPARE_USE_NEEDS, INPUT.name, "--phase=run"));
    for (size_t i = 0; !generates && i < G_N_ELEMENTS(NEED_GEN); i++)
        if (option_given(arguments, NEED_GEN[i]))
            return report_failure(invocation,
                                  PHRASE(MSG_COMPARE_USE_NEEDS, NEED_GEN[i]->name, GEN.name));
    return STATUS_DONE;
}

static int compare(const Invocation *given) {
    if (check_use(given) != STATUS_DONE)
        return STATUS_WRONG_USE;
    const Arguments *arguments = &given->arguments;
    Phrase mistake = {0};
    g_auto(GStrv) words = template_parse(given->arena, option_text(arguments, &WITH, ""), &mistake);
    if (!words) {
        report_failure(given, mistake);
        report_note(given, PHRASE(MSG_COMPARE_USE_ONE_STEP));
        report_note(given, PHRASE(MSG_COMPARE_USE_MANY_STEPS));
        return STATUS_WRONG_USE;
    }
    Comparison comparison = {option_choice(arguments, &PHASE, 0), (const char *const *)words,
                             "/proc/self/exe",
                             (double)option_number(arguments, &TIMEOUT, USUAL_SECONDS),
                             .with_warnings = !given->settings.hide_warnings};
    /* Tokens and keys are the course's view, as with -k. */
    Invocation invocation = *given;
    invocation.settings.compilation.dialect.pedantic |= comparison.phase != COMPARE_RUN;

    Session session = {&invocation, .comparison = comparison};
    (option_given(arguments, &GEN) ? compare_generated : compare_files)(&session);
    say_counts(&session);
    return session.status;
}

const Command COMMAND_COMPARE = {
    .name = "compare",
    .operands = MSG_COMPARE_OPERANDS,
    .summary = MSG_COMPARE_SUMMARY,
    .details = MSG_COMPARE_DETAILS,
    .most_words = ANY_NUMBER,
    .options =
        (const Option *const[]){&PHASE, &WITH, &INPUT, &TIMEOUT, &GEN, &SEED_OPTION, &SIZE_OPTION,
                                &WITHOUT_OPTION, &ASSUME_OPTION, &SHRINK, NULL},
    .run = compare,
};
