/* What a program with checks calls while it runs: start-up, `leia`, `escreva` and faults.
 *
 * This file is not part of the compiler but of its output, so it uses only libc. It knows no
 * sentence in any language: the text of each fault comes from the code generator, ready to print
 * but for the holes where the values go.
 */
#include <math.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <ucontext.h>
#include <unistd.h>

#if __has_include(<sys/platform/x86.h>)
#include <sys/platform/x86.h>
#endif

/* Faults */

/* HOLE is MESSAGE_HOLE of base/message.h. The digit after it tells which value goes there. */
enum { FAULT_STATUS = 70, HOLE = 0x7F, NUMBER_BYTES = 32 };

static _Noreturn void tpp_fail(const char *text, const char *first, const char *second) {
    fflush(stdout);
    for (const char *hole; (hole = strchr(text, HOLE)); text = hole + 2) {
        fwrite(text, 1, hole - text, stderr);
        fputs(hole[1] == '0' ? first : second, stderr);
    }
    fputs(text, stderr);
    fflush(stderr);
    _exit(FAULT_STATUS);
}

_Noreturn void tpp_fault(const char *text, int32_t first, int32_t second) {
    char first_text[NUMBER_BYTES], second_text[NUMBER_BYTES];
    snprintf(first_text, sizeof first_text, "%d", first);
    snprintf(second_text, sizeof second_text, "%d", second);
    tpp_fail(text, first_text, second_text);
}

_Noreturn void tpp_fault_real(const char *text, double value) {
    char value_text[NUMBER_BYTES] = "nan";
    if (!isnan(value))
        snprintf(value_text, sizeof value_text, "%.15g", value);
    tpp_fail(text, value_text, "");
}

/* escreva */

/* Output is buffered, so a failure belongs to no one `escreva`: they all share this text. */
static const char *tpp_output_fault;

void tpp_write_integer(int32_t value) {
    if (printf("%d\n", value) < 0)
        tpp_fail(tpp_output_fault, "", "");
}

void tpp_write_real(double value) {
    /* printf would show the sign of a NaN, which depends on the processor and the optimizer. */
    if (printf("%f\n", isnan(value) ? NAN : value) < 0)
        tpp_fail(tpp_output_fault, "", "");
}

/* leia */

enum { WORD_BYTES = 1024 * 1024, SHOWN_CHARACTERS = 40 };

/* The word last read. It may hold a NUL, and one of WORD_BYTES was cut short. */
static char tpp_word[WORD_BYTES + 1];
static size_t tpp_word_length;

static bool tpp_is_space(int byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

static void tpp_scan_word(void) {
    int byte = getchar_unlocked();
    while (tpp_is_space(byte))
        byte = getchar_unlocked();
    size_t length = 0;
    for (; byte != EOF && !tpp_is_space(byte) && length < WORD_BYTES; byte = getchar_unlocked())
        tpp_word[length++] = (char)byte;
    tpp_word[length] = '\0';
    tpp_word_length = length;
}

static void tpp_next_word(const char *ended) {
    static const char MARK[] = "\xEF\xBB\xBF"; /* of byte order */
    static bool started;
    tpp_scan_word();
    if (!started && strncmp(tpp_word, MARK, strlen(MARK)) == 0) {
        tpp_word_length -= strlen(MARK);
        memmove(tpp_word, tpp_word + strlen(MARK), tpp_word_length + 1);
        if (tpp_word_length == 0)
            tpp_scan_word();
    }
    started = true;
    if (tpp_word_length == 0)
        tpp_fail(ended, "", "");
}

/* Takes one character of UTF-8 from `*at`. A byte that starts none stands for itself, as in
 * Latin-1, and so does each byte of a character too large for an escape of four digits.
 */
static unsigned tpp_take_character(const unsigned char **at) {
    const unsigned char *bytes = (*at)++;
    if ((bytes[0] & 0xE0) == 0xC0 && (bytes[1] & 0xC0) == 0x80) {
        *at += 1;
        return (bytes[0] & 0x1F) << 6 | (bytes[1] & 0x3F);
    }
    if ((bytes[0] & 0xF0) == 0xE0 && (bytes[1] & 0xC0) == 0x80 && (bytes[2] & 0xC0) == 0x80) {
        *at += 2;
        return (bytes[0] & 0x0F) << 12 | (bytes[1] & 0x3F) << 6 | (bytes[2] & 0x3F);
    }
    return bytes[0];
}

/* Shows the word in a way that is safe both on a terminal and inside a JSON string. */
static _Noreturn void tpp_refuse_word(const char *refused) {
    char shown[SHOWN_CHARACTERS * sizeof "\\u0000"] = "", *out = shown;
    const unsigned char *at = (const unsigned char *)tpp_word;
    const unsigned char *end = at + tpp_word_length;
    for (int count = 0; at < end && count < SHOWN_CHARACTERS; count++) {
        const unsigned char *start = at;
        unsigned code = tpp_take_character(&at);
        if (start[0] == 0xC3 && at == start + 2) /* an accented letter */
            out += sprintf(out, "%c%c", start[0], start[1]);
        else if (code == '"' || code == '\\')
            out += sprintf(out, "\\%c", code);
        else
            out += sprintf(out, code < ' ' || code > '~' ? "\\u%04x" : "%c", code);
    }
    if (at < end)
        sprintf(out, "…");
    tpp_fail(refused, shown, "");
}

/* Refuses the word unless a conversion took all of it, up to `end`, and the number fits. */
static void tpp_require_number(const char *end, bool fits, const char *refused) {
    if (!fits || end != tpp_word + tpp_word_length || tpp_word_length == WORD_BYTES)
        tpp_refuse_word(refused);
}

int32_t tpp_read_integer(const char *ended, const char *refused) {
    tpp_next_word(ended);
    char *end;
    long long value = strtoll(tpp_word, &end, 10);
    tpp_require_number(end, value >= INT32_MIN && value <= INT32_MAX, refused);
    return (int32_t)value;
}

static double tpp_read_real(bool float32, const char *ended, const char *refused) {
    tpp_next_word(ended);
    char *end, *comma = strchr(tpp_word, ',');
    if (comma)
        *comma = '.';
    double value = float32 ? strtof(tpp_word, &end) : strtod(tpp_word, &end);
    if (comma)
        *comma = ',';
    /* strtod also takes `inf`, `nan` and hexadecimal. */
    tpp_require_number(end, isfinite(value) && !strpbrk(tpp_word, "xX"), refused);
    return value;
}

double tpp_read_double(const char *ended, const char *refused) {
    return tpp_read_real(false, ended, refused);
}

float tpp_read_float(const char *ended, const char *refused) {
    return (float)tpp_read_real(true, ended, refused);
}

/* For tools/optimize/ */

/* A bit of x ^ 2x is set where x changes from one bit to the next, so the highest is where its run
 * of sign bits ends.
 */
static inline __attribute__((always_inline)) int32_t tpp_scan(const int32_t *elements,
                                                              int64_t count) {
    enum { LANES = 16 };
    typedef uint32_t Lanes __attribute__((vector_size(LANES * 4), aligned(4), may_alias));
    Lanes changes = {0};
    int64_t next = 0;
    for (; next + LANES <= count; next += LANES) {
        Lanes some = *(const Lanes *)(elements + next);
        changes |= some ^ (some + some);
    }
    uint32_t all = 1;
    for (int lane = 0; lane < LANES; lane++)
        all |= changes[lane];
    for (; next < count; next++)
        all |= (uint32_t)elements[next] ^ (uint32_t)elements[next] << 1;
    return (int32_t)(UINT32_MAX >> __builtin_clz(all) >> 1);
}

#ifdef CPU_FEATURE_ACTIVE
/* The same code for wider registers, which is run only on a processor that has them. */
__attribute__((target("avx2"))) static int32_t tpp_scan_wide(const int32_t *elements,
                                                             int64_t count) {
    return tpp_scan(elements, count);
}
#endif

/* A mask `m` such that every element is between -m - 1 and m. */
int32_t tpp_magnitude(const int32_t *elements, int64_t count) {
#ifdef CPU_FEATURE_ACTIVE
    if (CPU_FEATURE_ACTIVE(AVX2))
        return tpp_scan_wide(elements, count);
#endif
    return tpp_scan(elements, count);
}

/* Start-up */

enum { SMALLEST_STACK_BYTES = 1024 * 1024 };

/* A recursive function faults if it starts with the stack pointer below this address. */
uintptr_t tpp_stack_limit;

/* Counts the heap arrays of recursive functions against the stack, at a quarter of their size, so
 * that endless recursion faults before it fills the memory. Negative `bytes` give the room back.
 */
void tpp_charge_stack(int64_t bytes) {
    tpp_stack_limit += bytes / 4;
}

static int32_t (*tpp_program)(void);

static _Noreturn void tpp_run_program(void) {
    int32_t status = tpp_program();
    if (fflush(stdout) != 0)
        tpp_fail(tpp_output_fault, "", "");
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
    /* A closed pipe or a file too large is then an error that `escreva` sees. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    for (size_t size = stack_bytes; size >= SMALLEST_STACK_BYTES; size /= 2)
        tpp_run_on_new_stack(size);
    tpp_run_program();
}
