/* tppc grade: runs programs on the cases of an exercise, or records what those cases expect. */
#include <string.h>

#include "tools/cli/input.h"
#include "tools/cli/messages.def"
#include "tools/cli/output.h"
#include "tools/cli/progress.h"
#include "tools/cli/report.h"
#include "tools/cli/settings.h"
#include "tools/gen/messages.def"
#include "tools/grade/messages.def"
#include "tools/grade/results.h"
#include "tools/process/messages.def"
#include "tools/views/messages.def"

enum { MOST_JOBS = 64 };
typedef enum { AS_TEXT, AS_CSV, AS_JSON } ResultsFormat;

static const Option FORMAT = {"--format", OPTION_CHOICE, MSG_OPTION_FORMAT,
                              .choices = "text|csv|json"};
static const Option JOBS = {
    "--jobs",   OPTION_NUMBER,    MSG_GRADE_OPTION_JOBS, .placeholder = MSG_GEN_NUMBER,
    .least = 1, .most = MOST_JOBS};
static const Option TIME_LIMIT = {"--time-limit", OPTION_TEXT, MSG_GRADE_OPTION_TIME_LIMIT,
                                  .placeholder = MSG_GEN_NUMBER};
static const Option TOLERANCE = {"--tolerance", OPTION_TEXT, MSG_GRADE_OPTION_TOLERANCE,
                                 .placeholder = MSG_GEN_NUMBER};
static const Option MAX_GRADE = {
    "--max-grade", OPTION_NUMBER, MSG_GRADE_OPTION_MAX_GRADE, .placeholder = MSG_GEN_NUMBER,
    .least = 1,    .most = 10000};
static const Option RECORD = {"--record", OPTION_TEXT, MSG_GRADE_OPTION_RECORD,
                              .placeholder = MSG_HELP_FILE};

/* Getting ready */

/* Leaves `*value` as it is if the option was not given. Takes a decimal comma, as `leia` does. */
static bool read_real(const Invocation *invocation, const Option *option, double least, double most,
                      double *value) {
    const char *given = option_text(&invocation->arguments, option, NULL);
    if (!given)
        return true;
    g_autofree char *text = g_strdelimit(g_strdup(given), ",", '.');
    char *end;
    *value = g_ascii_strtod(text, &end);
    if (!*end && *value >= least && *value <= most)
        return true;
    report_failure(invocation, PHRASE(MSG_GRADE_USE_BAD_REAL, option->name, given,
                                      arena_printf(invocation->arena, "%g", least),
                                      arena_printf(invocation->arena, "%g", most)));
    return false;
}

static bool read_options(const Invocation *invocation, Grader *grader) {
    const Settings *settings = &invocation->settings;
    *grader = (Grader){
        .arena = invocation->arena,
        .tppc = "/proc/self/exe",
        .options = settings->compilation,
        .hide_warnings = settings->hide_warnings,
        .warnings_reject = settings->warnings_reject,
        .cpu_seconds = 2,
        .tolerance = 1e-4,
        .jobs =
            option_number(&invocation->arguments, &JOBS, MIN(g_get_num_processors(), MOST_JOBS)),
        .show_progress = progress_show,
    };
    /* An unknown encoding is refused now, and not once for each file. */
    g_autoptr(GBytes) nothing = g_bytes_new("", 0);
    g_autoptr(Compilation) trial = input_decode(invocation, "", nothing);
    return trial && read_real(invocation, &TIME_LIMIT, 0.01, 3600, &grader->cpu_seconds) &&
           read_real(invocation, &TOLERANCE, 0, 1, &grader->tolerance);
}

static Status check_use(const Invocation *invocation) {
    const Arguments *arguments = &invocation->arguments;
    if (!option_given(arguments, &RECORD))
        return arguments->words.count > 1
                   ? STATUS_DONE
                   : report_failure(invocation, PHRASE(MSG_GRADE_USE_NO_PATH));
    if (arguments->words.count > 1)
        return report_failure(invocation, PHRASE(MSG_USE_TOO_MANY, arguments->words.items[1]));
    const Option *idle = option_given(arguments, &FORMAT) ? &FORMAT : &OUTPUT_OPTION;
    if (option_given(arguments, idle))
        return report_failure(invocation, PHRASE(MSG_USE_NOT_BOTH, RECORD.name, idle->name));
    return STATUS_DONE;
}

static Status run_grader(const Invocation *invocation, Grader *grader) {
    progress_show(0, grader->submissions.count);
    grader_run(grader);
    progress_erase();
    return grader->is_stopped ? report_failure(invocation, grader->trouble) : STATUS_DONE;
}

/* One program */

/* Compiles it again, here, to show its diagnostics and to look into its run. That is safe once a
 * child process has done it within the limits.
 */
static Status explain_submission(const Invocation *invocation, const Grader *grader,
                                 const Submission *submission) {
    g_autoptr(Compilation) compilation = NULL;
    if (submission->verdict != GRADE_NOT_GRADED) {
        Invocation own = *invocation;
        own.settings.compilation = grader_options_for(grader, submission->source);
        compilation = input_decode(&own, submission->path, submission->source);
        input_run_phases(compilation, UNTIL_CHECKED);
        report_diagnostics(invocation, compilation);
    }
    g_autoptr(GString) text = g_string_new(NULL);
    results_for_student(text, grader, submission, submission->results ? compilation : NULL);
    return output_text(invocation, text);
}

static Status grade_bytes(const Invocation *invocation, Grader *grader, const char *path,
                          GBytes *source) {
    if (!source)
        return STATUS_WRONG_USE;
    Submission submission = {g_str_equal(path, "-") ? "<stdin>" : path, .source = source};
    LIST_APPEND(grader->arena, grader->submissions, submission);
    return run_grader(invocation, grader);
}

/* --record */

static Status write_output(const Invocation *invocation, const Case *test, const char *output) {
    g_autofree char *folder = g_path_get_dirname(test->output_path);
    g_mkdir_with_parents(folder, 0777); /* if it fails, so does the writing */
    Status status =
        output_write(invocation, test->output_path, OUTPUT_TEXT, output, strlen(output));
    if (status == STATUS_DONE)
        report_remark(invocation, PHRASE(MSG_GRADE_RECORDED, test->output_path));
    return status;
}

/* Returns whether the solution ran to its end on every case. If not, that is its verdict. */
static bool ran_every_case(const Grader *grader, Submission *solution) {
    for (uint32_t i = 0; solution->results && i < grader->exercise->cases.count; i++) {
        GradeVerdict verdict = solution->results[i].verdict;
        if (verdict != GRADE_RIGHT && verdict != GRADE_WRONG_ANSWER) {
            solution->verdict = verdict;
            solution->first_failure = i;
            return false;
        }
    }
    return solution->results != NULL;
}

static Status write_outputs(const Invocation *invocation, const Grader *grader,
                            const Submission *solution) {
    uint32_t written = 0;
    for (uint32_t i = 0; i < grader->exercise->cases.count; i++) {
        const Case *test = &grader->exercise->cases.items[i];
        const CaseResult *result = &solution->results[i];
        if (result->verdict == GRADE_WRONG_ANSWER)
            report_remark(invocation, PHRASE(MSG_GRADE_DISAGREES, test->name,
                                             results_say(grader, result->why.phrase)));
        if (result->output && write_output(invocation, test, result->output) != STATUS_DONE)
            return STATUS_WRONG_USE;
        written += result->output != NULL;
    }
    if (written == 0)
        report_remark(invocation, PHRASE(MSG_GRADE_NONE_MISSING));
    return STATUS_DONE;
}

static Status record(const Invocation *invocation, Grader *grader, const char *path) {
    g_autoptr(GBytes) source = input_read_source(invocation, path);
    if (grade_bytes(invocation, grader, path, source) != STATUS_DONE)
        return STATUS_WRONG_USE;
    Submission *solution = &grader->submissions.items[0];
    if (ran_every_case(grader, solution))
        return write_outputs(invocation, grader, solution);
    Status status = explain_submission(invocation, grader, solution);
    report_remark(invocation, PHRASE(MSG_GRADE_NOT_RECORDED));
    return MAX(status, STATUS_REJECTED);
}

/* Grading */

static ResultsFormat choose_format(const Arguments *arguments) {
    g_autofree char *path = g_ascii_strdown(option_text(arguments, &OUTPUT_OPTION, ""), -1);
    return option_choice(arguments, &FORMAT,
                         g_str_has_suffix(path, ".csv")    ? AS_CSV
                         : g_str_has_suffix(path, ".json") ? AS_JSON
                                                           : AS_TEXT);
}

static Status write_results(const Invocation *invocation, const Grader *grader) {
    g_autoptr(GString) text = g_string_new(NULL);
    const Submission *first = &grader->submissions.items[0];
    switch (choose_format(&invocation->arguments)) {
    case AS_CSV: results_as_csv(text, grader); break;
    case AS_JSON: results_as_json(text, grader); break;
    case AS_TEXT:
        if (first->source)
            return explain_submission(invocation, grader, first);
        results_as_text(text, grader);
        break;
    }
    return output_text(invocation, text);
}

static Status grade_paths(const Invocation *invocation, Grader *grader) {
    const Arguments *arguments = &invocation->arguments;
    for (uint32_t i = 1; i < arguments->words.count; i++) {
        const char *path = arguments->words.items[i];
        if (!g_file_test(path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK))
            return report_failure(
                invocation,
                PHRASE(MSG_FILE_UNREADABLE, path, report_reason(invocation, G_FILE_ERROR_NOENT)));
        submissions_find(grader->arena, grader->options.language, path, &grader->submissions);
    }
    submissions_drop_repeats(&grader->submissions);
    return run_grader(invocation, grader);
}

static Status grade_and_report(const Invocation *invocation, Grader *grader) {
    for (uint32_t i = 0; i < grader->exercise->cases.count; i++) {
        const Case *test = &grader->exercise->cases.items[i];
        if (test->outputs.count == 0)
            return report_failure(invocation,
                                  PHRASE(MSG_GRADE_USE_NO_OUTPUT, test->name, test->output_path));
    }
    const char *path = invocation->arguments.words.items[1];
    bool is_one_file = invocation->arguments.words.count == 2 &&
                       (g_str_equal(path, "-") || g_file_test(path, G_FILE_TEST_IS_REGULAR));
    g_autoptr(GBytes) source = is_one_file ? input_read_source(invocation, path) : NULL;
    Status status = is_one_file ? grade_bytes(invocation, grader, path, source)
                                : grade_paths(invocation, grader);
    if (status == STATUS_DONE)
        status = write_results(invocation, grader);
    for (uint32_t i = 0; i < grader->submissions.count; i++)
        if (grader->submissions.items[i].verdict != GRADE_RIGHT)
            status = MAX(status, STATUS_REJECTED);
    return status;
}

static int grade(const Invocation *invocation) {
    const Arguments *arguments = &invocation->arguments;
    Grader grader;
    if (check_use(invocation) != STATUS_DONE || !read_options(invocation, &grader))
        return STATUS_WRONG_USE;
    Exercise exercise = {invocation->arena, grader.options.language,
                         .max_grade = (double)option_number(arguments, &MAX_GRADE, FULL_SCORE)};
    if (!exercise_read(&exercise, arguments->words.items[0]))
        return report_failure(invocation, exercise.mistake);
    grader.exercise = &exercise;
    const char *solution = option_text(arguments, &RECORD, NULL);
    return solution ? record(invocation, &grader, solution) : grade_and_report(invocation, &grader);
}

const Command COMMAND_GRADE = {
    .name = "grade",
    .operands = MSG_GRADE_OPERANDS,
    .summary = MSG_GRADE_SUMMARY,
    .details = MSG_GRADE_DETAILS,
    .fewest_words = 1,
    .most_words = ANY_NUMBER,
    .options = (const Option *const[]){&FORMAT, &OUTPUT_OPTION, &JOBS, &TIME_LIMIT, &TOLERANCE,
                                       &MAX_GRADE, &RECORD, NULL},
    .run = grade,
};
