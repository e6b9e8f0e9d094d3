#include "tools/cli/progress.h"

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>
#include <unistd.h>

enum { BAR_COLUMNS = 30 };

static bool has_audience(void) {
    return isatty(STDERR_FILENO) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}

void progress_show(uint32_t done, uint32_t total) {
    g_autofree char *bar = g_strnfill((uint64_t)done * BAR_COLUMNS / total, '#');
    if (has_audience())
        fprintf(stderr, "\r[%-*s] %u/%u", BAR_COLUMNS, bar, done, total);
}

void progress_erase(void) {
    if (has_audience())
        fputs("\r\033[K", stderr);
}
