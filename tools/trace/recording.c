#include "tools/trace/recording.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdio_ext.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tools/backend/backend.h"
#include "tools/process/process.h"

/* Most steps make two or three events, but an initializer makes one for each element. */
enum { EVENTS_PER_STEP = 16, SPARE_EVENTS = 200000 };
enum { STREAM_COUNT = 3 }; /* standard input, output and error */

static size_t log_bytes(uint32_t capacity) {
    return sizeof(ProbeLog) + capacity * sizeof(ProbeEvent);
}

/* Only the pages that the program writes to ever take memory. */
static ProbeLog *map_log(uint32_t max_steps) {
    uint32_t capacity = max_steps * EVENTS_PER_STEP + SPARE_EVENTS;
    ProbeLog *log = mmap(NULL, log_bytes(capacity), PROT_READ | PROT_WRITE,
                         MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (log == MAP_FAILED)
        return NULL;
    log->steps_left = max_steps;
    log->capacity = capacity;
    return log;
}

static _Noreturn void run_child(GBytes *object, ProbeLog *log, const int *streams) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    for (int i = 0; i < STREAM_COUNT; i++)
        dup2(streams[i], i);
    /* What the parent had in its buffers is not the program's. */
    __fpurge(stdin);
    __fpurge(stdout);
    clearerr(stdin);
    _exit(backend_run_recorded(object, log));
}

static char *read_back(int file) {
    size_t size = MAX(lseek(file, 0, SEEK_END), 0);
    char *text = g_malloc(size + 1);
    ssize_t count = pread(file, text, size, 0);
    text[MAX(count, 0)] = '\0';
    return text;
}

static bool run_and_wait(Recording *recording, GBytes *object, const int *streams) {
    pid_t child = fork();
    if (child < 0)
        return false;
    if (child == 0)
        run_child(object, recording->log, streams);
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    recording->status = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
    recording->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    recording->out = read_back(streams[STDOUT_FILENO]);
    recording->err = read_back(streams[STDERR_FILENO]);
    return true;
}

bool recording_make(Recording *recording, GBytes *object, GBytes *input, uint32_t max_steps) {
    *recording = (Recording){.log = map_log(max_steps)};
    int ours = input ? -1 : dup(STDIN_FILENO);
    int streams[STREAM_COUNT] = {ours >= 0 ? ours : process_memory_file(input),
                                 process_memory_file(NULL), process_memory_file(NULL)};
    bool made = recording->log && streams[0] >= 0 && streams[1] >= 0 && streams[2] >= 0 &&
                run_and_wait(recording, object, streams);
    for (int i = 0; i < STREAM_COUNT; i++) {
        if (streams[i] >= 0)
            close(streams[i]);
    }
    return made;
}

static _Noreturn void follow_child(GBytes *object, GBytes *input, double cpu_seconds,
                                   ProbeLog *log) {
    int nowhere = open("/dev/null", O_WRONLY);
    int64_t time = (int64_t)(cpu_seconds * G_USEC_PER_SEC);
    struct itimerval limit = {.it_value = {time / G_USEC_PER_SEC, time % G_USEC_PER_SEC}};
    signal(SIGPROF, SIG_DFL);
    setitimer(ITIMER_PROF, &limit, NULL);
    run_child(object, log, (int[STREAM_COUNT]){process_memory_file(input), nowhere, nowhere});
}

void recording_follow(GBytes *object, GBytes *input, double cpu_seconds, ProbeListener *listener,
                      void *notes, size_t size) {
    void *shared = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED)
        return;
    memcpy(shared, notes, size);
    pid_t child = fork();
    if (child == 0)
        follow_child(object, input, cpu_seconds,
                     &(ProbeLog){.listener = listener, .notes = shared});
    while (child > 0 && waitpid(child, NULL, 0) < 0 && errno == EINTR)
        continue;
    memcpy(notes, shared, size);
    munmap(shared, size);
}

void recording_clear(Recording *recording) {
    if (recording->log)
        munmap(recording->log, log_bytes(recording->log->capacity));
    g_free(recording->out);
    g_free(recording->err);
}
