#include "base/request.h"

#include <glib.h>
#include <sys/stat.h>

bool request_read(Request *request, int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        if (g_str_equal(argv[i], "-o"))
            request->output = argv[++i]; /* NULL if nothing follows */
        else if (g_str_equal(argv[i], "--std=1.0"))
            request->dialect.version = VERSION_1_0;
        else if (g_str_equal(argv[i], "--std=1.1"))
            request->dialect.version = VERSION_1_1;
        else if (g_str_equal(argv[i], "--pedantic"))
            request->dialect.pedantic = true;
        else if (g_str_equal(argv[i], "--float=32"))
            request->dialect.float32 = true;
        else if (g_str_equal(argv[i], "--no-checks"))
            request->no_checks = true;
        else if (argv[i][0] != '-' && !request->input)
            request->input = argv[i];
        else
            return false;
    }
    return request->input && request->output;
}

bool request_may_write(const Request *request) {
    const char *path = request->output;
    struct stat file;
    return stat(path, &file) != 0 ||
           (S_ISREG(file.st_mode) && (file.st_mode & S_IXUSR) && !g_str_has_suffix(path, ".tpp"));
}
