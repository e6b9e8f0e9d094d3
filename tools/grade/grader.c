/* A pool of threads does the waiting for child processes, and nothing else. Each finished task
 * comes back to the calling thread, which alone judges it and hands out more: so nothing needs a
 * lock, and no result depends on the order in which tasks end.
 */
#include "tools/grade/grader.h"

#include <unistd.h>

#include "base/language.h"
#include "tools/grade/files.h"
#include "tools/grade/judge.h"
#include "tools/grade/messages.def"
#include "tools/process/interrupt.h"

/* A submission that is being graded. */
typedef struct {
    Submission *submission;
    int executable; /* a file in memory */
    uint32_t cases_left;
} Job;

typedef struct {
    Job *job;
    GBytes *source; /* to build it; or NULL, to run a case */
    uint32_t case_index;
    Build build;
    ProcessResult run;
} Task;

typedef struct {
    Grader *grader;
    GThreadPool *pool;
    GAsyncQueue *finished;
    uint32_t started, done; /* submissions */
} Schedule;

CompilationOptions grader_options_for(const Grader *grader, GBytes *source) {
    CompilationOptions options = grader->options;
    size_t size;
    const char *text = g_bytes_get_data(source, &size);
    if (size == 0 || g_utf8_validate_len(text, size, NULL))
        options.encoding = NULL;
    return options;
}

/* Runs on a thread of the pool. */
static void perform(void *data, void *context) {
    Task *task = data;
    const Schedule *schedule = context;
    const Grader *grader = schedule->grader;
    if (task->source)
        task->build = child_build(grader, task->source);
    else
        task->run = child_run(grader, task->job->executable,
                              &grader->exercise->cases.items[task->case_index]);
    g_async_queue_push(schedule->finished, task);
}

static void hand_out(Schedule *schedule, Task task) {
    g_thread_pool_push(schedule->pool, g_memdup2(&task, sizeof task), NULL);
}

static void count_done(Schedule *schedule) {
    const Grader *grader = schedule->grader;
    schedule->done++;
    if (grader->show_progress)
        grader->show_progress(schedule->done, grader->submissions.count);
}

static GBytes *read_source(const Grader *grader, Submission *submission) {
    if (submission->source)
        return g_bytes_ref(submission->source);
    Message reason;
    GBytes *source = files_read(submission->path, LIMIT_SOURCE_BYTES, &reason);
    if (!source)
        submission_set_aside(submission, PHRASE(MSG_GRADE_UNREADABLE,
                                                message_text(grader->options.language, reason)));
    return source;
}

static void start_submission(Schedule *schedule) {
    const Grader *grader = schedule->grader;
    Submission *submission = &grader->submissions.items[schedule->started++];
    GBytes *source =
        submission->verdict == GRADE_NOT_GRADED ? NULL : read_source(grader, submission);
    if (!source) {
        count_done(schedule);
        return;
    }
    Job *job = ARENA_NEW(grader->arena, Job);
    job->submission = submission;
    hand_out(schedule, (Task){job, .source = source});
}

static void start_cases(Schedule *schedule, Job *job, GBytes *executable) {
    const Grader *grader = schedule->grader;
    uint32_t count = grader->exercise->cases.count;
    job->executable = process_memory_file(executable);
    job->cases_left = count;
    job->submission->results = arena_alloc(grader->arena, count * sizeof(CaseResult));
    for (uint32_t i = 0; i < count; i++)
        hand_out(schedule, (Task){job, .case_index = i});
}

static void finish_build(Schedule *schedule, Task *task) {
    if (judge_build(schedule->grader, task->job->submission, &task->build))
        start_cases(schedule, task->job, task->build.link.executable);
    else
        count_done(schedule);
    g_bytes_unref(task->source);
    process_result_clear(&task->build.compiler);
    link_clear(&task->build.link);
}

static void finish_case(Schedule *schedule, Task *task) {
    Job *job = task->job;
    judge_case(schedule->grader, job->submission, task->case_index, &task->run);
    process_result_clear(&task->run);
    if (--job->cases_left > 0)
        return;
    close(job->executable);
    judge_submission(schedule->grader, job->submission);
    count_done(schedule);
}

/* Only a few at a time, so that a large class takes no more memory or open files. */
static bool may_start_another(const Schedule *schedule) {
    const Grader *grader = schedule->grader;
    return schedule->started < grader->submissions.count &&
           schedule->started - schedule->done < 2 * grader->jobs && !grader->is_stopped &&
           !interrupts_pending();
}

void grader_run(Grader *grader) {
    sigset_t before = interrupts_hold();
    Schedule schedule = {grader, .finished = g_async_queue_new()};
    schedule.pool = g_thread_pool_new(perform, &schedule, (int)grader->jobs, TRUE, NULL);
    for (;;) {
        while (may_start_another(&schedule))
            start_submission(&schedule);
        if (schedule.done == schedule.started)
            break;
        g_autofree Task *task = g_async_queue_pop(schedule.finished);
        (task->source ? finish_build : finish_case)(&schedule, task);
    }
    g_thread_pool_free(schedule.pool, FALSE, TRUE);
    g_async_queue_unref(schedule.finished);
    interrupts_release(&before);
}
