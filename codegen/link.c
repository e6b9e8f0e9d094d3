#include "codegen/link.h"

#include <glib/gstdio.h>

#include "codegen/codegen.h"
#include "tools/process/interrupt.h"
#include "tools/process/process.h"

enum { MOST_LOG_BYTES = 64 * 1024 };

const char *link_driver(void) {
    const char *named = g_getenv("TPPC_CC");
    return named && *named ? named : "clang";
}

static bool write_object(const char *path, GBytes *object, GError **error) {
    return g_file_set_contents_full(path, g_bytes_get_data(object, NULL), g_bytes_get_size(object),
                                    G_FILE_SET_CONTENTS_NONE, 0600, error);
}

/* Linking is most of a small build, and gold does it in half the time of the usual linker. */
static const char *link_option(bool is_static) {
    if (is_static)
        return "-static";
    g_autofree char *gold = g_find_program_in_path("ld.gold");
    return gold ? "-fuse-ld=gold" : NULL;
}

static Link link_in(const char *folder, GBytes *object, const char *driver, bool is_static) {
    g_autofree char *program = g_build_filename(folder, "program.o", NULL);
    g_autofree char *runtime = g_build_filename(folder, "runtime.o", NULL);
    g_autofree char *output = g_build_filename(folder, "program", NULL);
    g_autoptr(GBytes) support = codegen_runtime();
    g_autoptr(GError) error = NULL;
    if (!write_object(program, object, &error) || !write_object(runtime, support, &error))
        return (Link){LINK_NO_FOLDER, .file_error = error->code};

    const char *argv[] = {driver, program, runtime, "-o", output, link_option(is_static), NULL};
    /* If the linker is stopped, its own temporary files go with ours. */
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "TMPDIR", folder, TRUE);
    g_auto(ProcessResult) result =
        process_run(&(ProcessRequest){.argv = argv,
                                      .environment = (const char *const *)environment,
                                      .limits.output_bytes = MOST_LOG_BYTES});
    if (result.end == PROCESS_NOT_STARTED)
        return (Link){.outcome = LINK_NO_LINKER};

    char *contents = NULL;
    size_t size = 0;
    if (!process_succeeded(&result) || !g_file_get_contents(output, &contents, &size, NULL))
        return (Link){LINK_FAILED, .log = g_strdup(result.err->str)};
    return (Link){LINK_DONE, .executable = g_bytes_new_take(contents, size)};
}

static void remove_folder(const char *folder) {
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_remove(path);
    }
    g_rmdir(folder);
}

Link link_executable(GBytes *object, const char *driver, bool is_static) {
    sigset_t before = interrupts_hold();
    g_autoptr(GError) error = NULL;
    g_autofree char *folder = g_dir_make_tmp("tppc-XXXXXX", &error);
    Link link = folder ? link_in(folder, object, driver, is_static)
                       : (Link){LINK_NO_FOLDER, .file_error = error->code};
    if (folder)
        remove_folder(folder);
    interrupts_release(&before);
    return link;
}

void link_clear(Link *link) {
    g_clear_pointer(&link->executable, g_bytes_unref);
    g_clear_pointer(&link->log, g_free);
}
