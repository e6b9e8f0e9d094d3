/* The start of a running program. It moves to a large stack of known size, so that deep recursion
 * works on every machine, and endless recursion ends in a fault instead of a crash.
 */
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/mman.h>
#include <ucontext.h>
#include <unistd.h>

#include "runtime/runtime.h"

enum { SMALLEST_STACK_BYTES = 1024 * 1024 };

/* A recursive function faults if it starts with the stack pointer below this address. */
uintptr_t tpp_stack_limit;

/* Counts the heap arrays of recursive functions against the stack, at a quarter of their size, so
 * that endless recursion faults before it fills the memory. Negative `bytes` give the room back.
 */
void tpp_charge_stack(int64_t bytes) {
    tpp_stack_limit += bytes / 4;
}

/* A debugger stops a program at a SIGTRAP even if the program ignores it, so the calls that led to
 * a fault can be examined. Without a debugger, this does nothing.
 */
static void tpp_stop_in_debugger(void) {
    signal(SIGTRAP, SIG_IGN);
    raise(SIGTRAP);
}

static void tpp_flush_output(void) {
    if (fflush(stdout) != 0)
        tpp_fail(tpp_output_fault, "", "");
}

/* What was printed must show before `leia` waits, but to flush at every `leia` is slow. It can wait
 * only when the buffer of stdin is empty, so tpp_start has that buffer refilled by this function.
 */
static ssize_t tpp_refill_input(void *unused, char *buffer, size_t size) {
    (void)unused;
    tpp_flush_output();
    return read(STDIN_FILENO, buffer, size);
}

static int32_t (*tpp_program)(void);

static _Noreturn void tpp_run_program(void) {
    int32_t status = tpp_program();
    tpp_flush_output();
    _exit(status);
}

/* Returns only if there is no room for a stack of `size` bytes. */
static void tpp_run_on_new_stack(size_t size) {
    ucontext_t context;
    if (getcontext(&context) != 0)
        return;
    char *stack = mmap(NULL, size, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1, 0);
    if (stack == MAP_FAILED)
        return;
    /* What is left below the limit is for the functions that do not check it, and for libc. */
    tpp_stack_limit = (uintptr_t)stack + size / 16;
    context.uc_stack = (stack_t){.ss_sp = stack, .ss_size = size};
    context.uc_link = NULL;
    makecontext(&context, tpp_run_program, 0);
    setcontext(&context);
}

/* Runs `program` on a stack of its own, whose size does not depend on the user's settings. */
_Noreturn void tpp_start(int32_t (*program)(void), int64_t stack_bytes, const char *output_fault) {
    tpp_program = program;
    tpp_output_fault = output_fault;
    tpp_on_fault = tpp_stop_in_debugger;
    FILE *input = fopencookie(NULL, "r", (cookie_io_functions_t){.read = tpp_refill_input});
    if (input)
        stdin = input;
    /* A closed pipe or a file too large is then an error that `escreva` sees. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    for (size_t size = stack_bytes; size >= SMALLEST_STACK_BYTES; size /= 2)
        tpp_run_on_new_stack(size);
    tpp_run_program();
}
