/* From an object to an executable. A C compiler does the linking, since it knows where libc and
 * its start-up files are. It works in a temporary folder, which is gone when we return.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    LINK_DONE,
    LINK_NO_FOLDER, /* the temporary files could not be written */
    LINK_NO_LINKER,
    LINK_FAILED,
} LinkOutcome;

typedef struct {
    LinkOutcome outcome;
    GBytes *executable;    /* if done */
    GFileError file_error; /* why there is no folder */
    char *log;             /* what a linker that failed had to say */
} Link;

/* The program that TPPC_CC names, or else clang. */
const char *link_driver(void);

/* Links a CODE_BARE_OBJECT with the run-time support and libc. */
Link link_executable(GBytes *object, const char *driver, bool is_static);

void link_clear(Link *link);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Link, link_clear)
