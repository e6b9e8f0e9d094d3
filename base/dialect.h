/* Which TPP a file is held to: the options that change what a program means. */
#pragma once

#include <stdbool.h>

typedef enum { VERSION_DETECT, VERSION_1_0, VERSION_1_1 } Version;

/* All zeros is the default. */
typedef struct {
    Version version;
    bool pedantic; /* the course's letter, with none of our allowances */
    bool float32;  /* a `flutuante` has 32 bits, not 64 */
} Dialect;
