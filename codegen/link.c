#include "codegen/link.h"

#include <glib/gstdio.h>

/* The Makefile writes the bytes of the object as a list of numbers. */
static const unsigned char RUNTIME_OBJECT[] = {
#include "runtime.o.inc"
};

GBytes *link_runtime(void) {
    return g_bytes_new_static(RUNTIME_OBJECT, sizeof RUNTIME_OBJECT);
}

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

static LinkOutcome run_and_wait(char **argv, char **environment, char **log) {
    int status;
    if (!g_spawn_sync(NULL, argv, environment, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, log, &status,
                      NULL))
        return LINK_NO_LINKER;
    return status == 0 ? LINK_DONE : LINK_FAILED;
}

/* clang program.o runtime.o -o program */
static Link link_in(const char *folder, GBytes *object, LinkOptions options) {
    g_autofree char *program = g_build_filename(folder, "program.o", NULL);
    g_autofree char *runtime = g_build_filename(folder, "runtime.o", NULL);
    g_autofree char *output = g_build_filename(folder, "program", NULL);
    g_autoptr(GBytes) support = link_runtime();
    g_autoptr(GError) error = NULL;
    if (!write_object(program, object, &error) || !write_object(runtime, support, &error))
        return (Link){LINK_NO_FOLDER, .file_error = error->code};

    const char *option = link_option(options.is_static); /* if NULL, it ends the command */
    const char *argv[] = {link_driver(), program, runtime, "-o", output, option, NULL};
    /* The linker's own temporary files then go in our folder, and are removed with it. */
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "TMPDIR", folder, TRUE);
    LinkRunner *run = options.run ? options.run : run_and_wait;
    Link link = {0};
    link.outcome = run((char **)argv, environment, &link.log);

    char *contents;
    size_t size;
    if (link.outcome == LINK_DONE && g_file_get_contents(output, &contents, &size, NULL))
        link.executable = g_bytes_new_take(contents, size);
    else if (link.outcome == LINK_DONE)
        link.outcome = LINK_FAILED;
    return link;
}

static void remove_folder(const char *folder) {
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_remove(path);
    }
    g_rmdir(folder);
}

Link link_executable(GBytes *object, LinkOptions options) {
    g_autoptr(GError) error = NULL;
    g_autofree char *folder = g_dir_make_tmp("tppc-XXXXXX", &error);
    if (!folder)
        return (Link){LINK_NO_FOLDER, .file_error = error->code};
    Link link = link_in(folder, object, options);
    remove_folder(folder);
    return link;
}

void link_clear(Link *link) {
    g_clear_pointer(&link->executable, g_bytes_unref);
    g_clear_pointer(&link->log, g_free);
}
