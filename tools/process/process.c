#include "tools/process/process.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tools/process/interrupt.h"

/* How long to wait for output before looking again at the child, the clock and Ctrl-C. */
enum { PATIENCE_MS = 20, PATIENCE_WITHOUT_PIPES_MS = 1 };
enum { PIPE_COUNT = 2, BLOCK_BYTES = 64 * 1024 };

typedef struct {
    GPid pid;
    ProcessLimits limits;
    struct pollfd pipes[PIPE_COUNT]; /* its standard output and error; -1 once closed */
    GString *texts[PIPE_COUNT];
    bool said_too_much;
} Child;

static void set_limit(int resource, rlim_t soft, rlim_t hard) {
    setrlimit(resource, &(struct rlimit){soft, hard});
}

/* Runs in the child, between fork and exec. */
static void prepare_child(void *data) {
    const ProcessLimits *limits = data;
    setpgid(0, 0);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    signal(SIGPIPE, SIG_DFL);
    set_limit(RLIMIT_CORE, 0, 0);
    if (limits->cpu_seconds > 0) {
        rlim_t seconds = (rlim_t)ceil(limits->cpu_seconds);
        set_limit(RLIMIT_CPU, seconds, seconds + 1);
    }
    if (limits->memory_bytes > 0)
        set_limit(RLIMIT_AS, limits->memory_bytes, limits->memory_bytes);
}

int process_memory_file(GBytes *contents) {
    size_t size = 0;
    const void *data = contents ? g_bytes_get_data(contents, &size) : NULL;
    int file = memfd_create("stream", MFD_CLOEXEC);
    if (file >= 0 && size > 0 && pwrite(file, data, size, 0) != (ssize_t)size) {
        close(file);
        return -1;
    }
    return file;
}

static bool start(Child *child, const ProcessRequest *request) {
    /* Not a pipe: the child reads it when it likes, and we never wait to write. */
    int input = process_memory_file(request->input);
    if (input < 0)
        return false;
    GSpawnFlags flags = G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_CLOEXEC_PIPES;
    bool started = g_spawn_async_with_pipes_and_fds(
        request->folder, request->argv, request->environment, flags, prepare_child, &child->limits,
        input, -1, -1, NULL, NULL, 0, &child->pid, NULL, &child->pipes[0].fd, &child->pipes[1].fd,
        NULL);
    close(input);
    return started;
}

static void close_pipe(struct pollfd *pipe) {
    if (pipe->fd >= 0)
        close(pipe->fd);
    pipe->fd = -1;
}

static void read_pipe(Child *child, int which) {
    char block[BLOCK_BYTES];
    ssize_t count = read(child->pipes[which].fd, block, sizeof block);
    if (count > 0)
        g_string_append_len(child->texts[which], block, count);
    else if (count == 0 || errno != EINTR)
        close_pipe(&child->pipes[which]);
    size_t limit = child->limits.output_bytes;
    if (limit > 0 && child->texts[which]->len > limit) {
        g_string_truncate(child->texts[which], limit);
        child->said_too_much = true;
    }
}

/* Returns false if nothing came in time. */
static bool collect_output(Child *child, int milliseconds) {
    if (poll(child->pipes, PIPE_COUNT, milliseconds) <= 0)
        return false;
    for (int i = 0; i < PIPE_COUNT; i++)
        if (child->pipes[i].revents)
            read_pipe(child, i);
    return true;
}

/* Does not reap it, so that its number cannot pass to another process before we kill the group. */
static bool has_ended(const Child *child) {
    siginfo_t info = {0};
    return waitid(P_PID, child->pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

/* Returns why the child must be stopped, or PROCESS_EXITED once it has ended and all is read. */
static ProcessEnd watch(Child *child) {
    g_autoptr(GTimer) clock = g_timer_new();
    for (;;) {
        bool ended = has_ended(child);
        if (ended)
            kill(-child->pid, SIGKILL);
        bool has_pipes = child->pipes[0].fd >= 0 || child->pipes[1].fd >= 0;
        int patience = has_pipes ? PATIENCE_MS : PATIENCE_WITHOUT_PIPES_MS;
        if (!collect_output(child, ended ? 0 : patience) && ended)
            return PROCESS_EXITED;
        if (child->said_too_much)
            return PROCESS_OUTPUT_LIMIT;
        if (interrupts_pending())
            return PROCESS_INTERRUPTED;
        double limit = child->limits.wall_seconds;
        if (limit > 0 && g_timer_elapsed(clock, NULL) > limit)
            return PROCESS_TIMED_OUT;
    }
}

static double seconds_of(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec / G_USEC_PER_SEC;
}

static void finish(Child *child, ProcessResult *result) {
    kill(-child->pid, SIGKILL);
    kill(child->pid, SIGKILL); /* it may have left its group */
    for (int i = 0; i < PIPE_COUNT; i++)
        close_pipe(&child->pipes[i]);
    int status = 0;
    struct rusage usage = {0};
    while (wait4(child->pid, &status, 0, &usage) < 0 && errno == EINTR)
        continue;
    result->cpu_seconds = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
    if (result->end != PROCESS_EXITED)
        return;

    /* The kernel counts in whole seconds, and the limit may have a fraction. */
    double limit = child->limits.cpu_seconds;
    bool signaled = WIFSIGNALED(status);
    result->code = signaled ? WTERMSIG(status) : WEXITSTATUS(status);
    if (limit > 0 && (result->cpu_seconds > limit || (signaled && result->code == SIGXCPU)))
        result->end = PROCESS_TIMED_OUT;
    else if (signaled)
        result->end = PROCESS_SIGNALED;
}

ProcessResult process_run(const ProcessRequest *request) {
    ProcessResult result = {PROCESS_NOT_STARTED, .out = g_string_new(""), .err = g_string_new("")};
    Child child = {.limits = request->limits,
                   .pipes = {{.events = POLLIN}, {.events = POLLIN}},
                   .texts = {result.out, result.err}};
    /* Ctrl-C does not reach another group: we must outlive it long enough to kill the child. */
    sigset_t before = interrupts_hold();
    if (start(&child, request)) {
        result.end = watch(&child);
        finish(&child, &result);
    }
    interrupts_release(&before);
    return result;
}

bool process_succeeded(const ProcessResult *result) {
    return result->end == PROCESS_EXITED && result->code == 0;
}

void process_result_clear(ProcessResult *result) {
    g_string_free(result->out, TRUE);
    g_string_free(result->err, TRUE);
}
