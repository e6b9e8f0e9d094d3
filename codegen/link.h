/* Linking: from an object file to an executable.
 *
 * An object calls functions that it does not hold, such as `tpp_write_integer` of runtime/, which
 * in turn calls libc's `printf`. A linker joins the objects, and fills in the address of each call.
 * We have a C compiler run it, since that knows where libc and its start-up files are. It works in
 * a temporary folder, which is gone when we return.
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

/* The object that runtime/ was compiled to when this compiler was built. */
GBytes *link_runtime(void);

/* Runs the command `argv` to its end. Unless it could not start, sets `log` to its errors. */
typedef LinkOutcome LinkRunner(char **argv, char **environment, char **log);

/* All zeros is the default. */
typedef struct {
    bool is_static;  /* put libc inside the executable */
    LinkRunner *run; /* for a tool that runs commands in its own way */
} LinkOptions;

/* Links `object` with the runtime and libc. */
Link link_executable(GBytes *object, LinkOptions options);

void link_clear(Link *link);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Link, link_clear)
