#include "tools/grade/judge.h"

#include <jansson.h>
#include <math.h>
#include <signal.h>
#include <string.h>

#include "tools/grade/messages.def"

#include "tools/process/messages.def"

enum { STATUS_OF_REJECTION = 1 };

/* Diagnostics */

static Key key_named(const char *text) {
    Key key = 0;
    while (key < KEY_COUNT && !g_str_equal(key_text(key), text))
        key++;
    return key;
}

static bool has_remark(const Submission *submission, Key key) {
    for (uint32_t i = 0; i < submission->remarks.count; i++)
        if (submission->remarks.items[i].key == key)
            return true;
    return false;
}

static bool read_remark(Arena *arena, const char *line, size_t length, Remark *remark) {
    json_auto_t *json = json_loadb(line, length, JSON_ALLOW_NUL, NULL);
    const char *key, *text;
    int start, end, number;
    if (json_unpack(json, "{s:s, s:s, s:{s:{s:i, s:i}, s:{s:i}}}", "key", &key, "message", &text,
                    "span", "start", "offset", &start, "line", &number, "end", "offset", &end) != 0)
        return false;
    *remark = (Remark){key_named(key), arena_printf(arena, "%s", text), {start, end}, number};
    return remark->key != KEY_COUNT;
}

static void keep_remark(Arena *arena, Submission *submission, Remark remark) {
    if (!has_remark(submission, remark.key))
        LIST_APPEND(arena, submission->remarks, remark);
}

static void read_diagnostics(Arena *arena, Submission *submission, const char *lines) {
    for (const char *end; (end = strchr(lines, '\n')); lines = end + 1) {
        Remark remark;
        if (read_remark(arena, lines, end - lines, &remark))
            keep_remark(arena, submission, remark);
    }
}

static Phrase describe_remark(Arena *arena, const Remark *remark) {
    return PHRASE(MSG_GRADE_REMARK, phrase_number(arena, remark->line), remark->text,
                  key_text(remark->key));
}

/* Compiling */

/* The first error, or else the first warning, which rejects under -Werror. NULL if there is none.
 */
static const Remark *find_objection(const Grader *grader, const Submission *submission) {
    for (uint32_t i = 0; i < submission->remarks.count; i++)
        if (key_severity(submission->remarks.items[i].key) == SEVERITY_ERROR)
            return &submission->remarks.items[i];
    return grader->warnings_reject ? submission->remarks.items : NULL;
}

static void judge_failed_compiler(const Grader *grader, Submission *submission,
                                  const ProcessResult *compiler) {
    const Remark *objection = find_objection(grader, submission);
    bool rejected = compiler->end == PROCESS_EXITED ? compiler->code == STATUS_OF_REJECTION
                                                    : compiler->end == PROCESS_OUTPUT_LIMIT;
    if (has_remark(submission, ERR_LEX_ENCODING)) {
        submission_set_aside(submission, PHRASE(MSG_GRADE_ENCODING));
    } else if (rejected && objection) {
        submission->verdict = GRADE_COMPILE_ERROR;
        submission->why = describe_remark(grader->arena, objection);
    } else if (compiler->end == PROCESS_TIMED_OUT) {
        double seconds = child_build_limits(grader).cpu_seconds;
        submission_set_aside(
            submission, PHRASE(MSG_GRADE_SLOW_BUILD, arena_printf(grader->arena, "%g", seconds)));
    } else {
        submission_set_aside(submission, PHRASE(MSG_GRADE_FAILED_BUILD));
    }
}

bool judge_build(Grader *grader, Submission *submission, const Build *build) {
    read_diagnostics(grader->arena, submission, build->compiler.err->str);
    if (!process_succeeded(&build->compiler)) {
        judge_failed_compiler(grader, submission, &build->compiler);
        return false;
    }
    switch (build->link.outcome) {
    case LINK_DONE: return true;
    case LINK_FAILED:
        submission_set_aside(submission, PHRASE(MSG_GRADE_FAILED_BUILD));
        return false;
    case LINK_NO_FOLDER: grader->trouble = PHRASE(MSG_RUN_NO_FOLDER, g_get_tmp_dir()); break;
    case LINK_NO_LINKER: grader->trouble = PHRASE(MSG_GRADE_USE_NO_LINKER, link_driver()); break;
    }
    grader->is_stopped = true;
    return false;
}

/* Running */

static CaseResult failure(GradeVerdict verdict, Phrase why) {
    return (CaseResult){verdict, .why = {.phrase = why}};
}

/* A wrong answer is told against the first of the outputs that would do. */
static CaseResult judge_output(const Grader *grader, const Case *test, const GString *output) {
    if (test->outputs.count == 0)
        return (CaseResult){.output = arena_strndup(grader->arena, output->str, output->len)};
    CaseResult result = {.verdict = GRADE_WRONG_ANSWER};
    for (uint32_t i = test->outputs.count; i-- > 0;)
        if (match_output(grader->arena, &test->outputs.items[i], output->str, grader->tolerance,
                         &result.why))
            return (CaseResult){.verdict = GRADE_RIGHT};
    return result;
}

/* `principal` may return any status, but only a fault writes on standard error. */
static CaseResult judge_fault(Arena *arena, const GString *err) {
    Remark *fault = ARENA_NEW(arena, Remark);
    if (!read_remark(arena, err->str, err->len, fault))
        return failure(GRADE_NOT_GRADED, PHRASE(MSG_GRADE_FAILED_RUN));
    return (CaseResult){GRADE_RUNTIME_ERROR, {describe_remark(arena, fault), 0}, .fault = fault};
}

static CaseResult judge_run(const Grader *grader, const Case *test, const ProcessResult *run) {
    Arena *arena = grader->arena;
    switch (run->end) {
    case PROCESS_EXITED:
        return run->err->len > 0 ? judge_fault(arena, run->err)
                                 : judge_output(grader, test, run->out);
    case PROCESS_SIGNALED:
        return failure(GRADE_RUNTIME_ERROR,
                       PHRASE(MSG_GRADE_SIGNAL, phrase_number(arena, run->code)));
    case PROCESS_TIMED_OUT:
        if (run->cpu_seconds <= grader->cpu_seconds && run->code != SIGXCPU)
            break; /* the clock ran out, which is the machine's doing */
        return failure(GRADE_TIME_LIMIT,
                       PHRASE(MSG_GRADE_TOO_SLOW, arena_printf(arena, "%g", grader->cpu_seconds)));
    case PROCESS_OUTPUT_LIMIT: {
        size_t mebibytes = child_run_limits(grader, test).output_bytes >> 20;
        return failure(GRADE_OUTPUT_LIMIT,
                       PHRASE(MSG_GRADE_TOO_LONG, phrase_number(arena, (int64_t)mebibytes)));
    }
    case PROCESS_INTERRUPTED:
    case PROCESS_NOT_STARTED: break;
    }
    return failure(GRADE_NOT_GRADED, PHRASE(MSG_GRADE_FAILED_RUN));
}

void judge_case(const Grader *grader, Submission *submission, uint32_t index,
                const ProcessResult *run) {
    submission->results[index] = judge_run(grader, &grader->exercise->cases.items[index], run);
}

/* The score */

void judge_submission(const Grader *grader, Submission *submission) {
    uint32_t count = grader->exercise->cases.count;
    double lost = 0;
    for (uint32_t i = 0; i < count; i++) {
        const Case *test = &grader->exercise->cases.items[i];
        const CaseResult *result = &submission->results[i];
        if (result->verdict == GRADE_RIGHT) {
            submission->passed++;
            continue;
        }
        lost += test->has_penalty ? test->penalty : (double)FULL_SCORE / count;
        if (result->fault)
            keep_remark(grader->arena, submission, *result->fault);
        if (submission->verdict == GRADE_RIGHT || result->verdict == GRADE_NOT_GRADED) {
            submission->verdict = result->verdict;
            submission->why = result->why.phrase;
            submission->first_failure = i;
        }
    }
    submission->score = round(fmax(0, FULL_SCORE - lost) * 100) / 100;
}
