/* What students bring from C, Java, Python, Pascal and Portugol, and paste from slides. */
#pragma once

#include "base/message.h"

/* Where a spelling must stand to be taken for foreign. A name that the file declares is not. */
typedef enum {
    FOREIGN_ANYWHERE,
    FOREIGN_BETWEEN_VALUES,
    FOREIGN_BEFORE_VALUE,
    FOREIGN_AS_TYPE,
    FOREIGN_AS_QUALIFIER, /* before a word, or alone on its line */
    FOREIGN_AS_COMMAND,   /* first in its statement */
    FOREIGN_AS_END,       /* of a block */
    /* These begin a line, and the mistake is all of it: TPP has no word to put in their place. */
    FOREIGN_LINE,
    FOREIGN_BLOCK,
} ForeignPlace;

typedef struct {
    const char *spellings; /* in lower case and without accents, with spaces between them */
    ForeignPlace place;
    const char *meant; /* NULL if TPP has nothing to put there */
    Message message;   /* its arguments are what was written and what was meant */
} Foreign;

/* A table from each spelling to its Foreign. The caller unrefs it. */
GHashTable *foreign_table_new(void);
