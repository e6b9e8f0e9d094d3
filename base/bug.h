/* For the compiler's own mistakes: finding them, and stopping at one. Never for the user's. */
#pragma once

#include <stdio.h>
#include <stdlib.h>

/* Prints `what` and aborts. `tppc` turns the abort into an apology and status 3. */
static inline _Noreturn void internal_error(const char *what) {
    fprintf(stderr, "tppc: %s\n", what);
    abort();
}

/* Whether this build has AddressSanitizer. gcc and clang say so in different ways. */
#if defined(__SANITIZE_ADDRESS__)
#define SANITIZED 1
#elif defined(__has_feature)
#define SANITIZED __has_feature(address_sanitizer)
#else
#define SANITIZED 0
#endif
