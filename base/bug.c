#include "base/bug.h"

#include <stdio.h>
#include <stdlib.h>

_Noreturn void internal_error(const char *what) {
    fprintf(stderr, "tppc: %s\n", what);
    abort();
}
