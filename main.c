/* The whole compiler, phase by phase: read, scan, parse, check, generate, link.
 *
 * `make core` builds this file with the core's folders and nothing else, as tppc-core. The full
 * tppc starts in tools/cli/main.c: it calls the same phases, and adds advice and other commands.
 */
#include <stdio.h>

#include "base/messages.def"
#include "base/request.h"
#include "codegen/codegen.h"
#include "codegen/link.h"
#include "semantic/semantic.h"
#include "syntax/syntax.h"

typedef enum { STATUS_DONE, STATUS_WRONG_PROGRAM, STATUS_WRONG_USE } Status;

static Status fail(Phrase phrase) {
    g_autofree char *text = phrase_format(LANGUAGE_PT, phrase);
    fprintf(stderr, "tppc-core: %s\n", text);
    return STATUS_WRONG_USE;
}

static void print_diagnostics(const Source *source, Diagnostics *diagnostics) {
    g_autoptr(GString) text = g_string_new(NULL);
    diagnostics_sort(diagnostics);
    for (uint32_t i = 0; i < diagnostics->list.count; i++)
        render_plain(text, source, diagnostics->list.items[i]);
    fputs(text->str, stderr);
}

static Status compile(Arena *arena, Request request) {
    /* Read: from a file to text. */
    g_autoptr(GMappedFile) file = g_mapped_file_new(request.input, false, NULL);
    if (!file)
        return fail(PHRASE(MSG_CORE_UNREADABLE, request.input));
    const Source *source = source_new(arena, request.input, g_mapped_file_get_contents(file),
                                      g_mapped_file_get_length(file), NULL);
    Diagnostics diagnostics = {.arena = arena, .language = LANGUAGE_PT};

    /* Scan: from text to tokens. */
    Syntax syntax = syntax_scan(arena, source, request.dialect, &diagnostics);

    /* Parse: from tokens to a tree. */
    Program *program = syntax_parse(&syntax, &diagnostics);

    /* Check: each name in the tree gets its declaration, and each expression its type. */
    if (diagnostics.error_count == 0)
        semantic_check(arena, source, program, request.dialect, &diagnostics);
    print_diagnostics(source, &diagnostics);
    if (diagnostics.error_count > 0)
        return STATUS_WRONG_PROGRAM;

    /* Generate: from the tree to machine code. */
    CodegenOptions options = {.optimization = 2,
                              .checks = !request.no_checks,
                              .float32 = request.dialect.float32,
                              .render_fault = render_plain};
    g_autoptr(GBytes) object = codegen_object(program, source, &options);

    /* Link: from machine code to an executable. */
    g_auto(Link) link = link_executable(object, (LinkOptions){0});
    if (link.outcome != LINK_DONE) {
        fputs(link.log ? link.log : "", stderr);
        return fail(PHRASE(MSG_CORE_NOT_LINKED, link_driver()));
    }
    if (!g_file_set_contents_full(request.output, g_bytes_get_data(link.executable, NULL),
                                  g_bytes_get_size(link.executable), G_FILE_SET_CONTENTS_CONSISTENT,
                                  0777, NULL))
        return fail(PHRASE(MSG_CORE_UNWRITABLE, request.output));
    return STATUS_DONE;
}

int main(int argc, char **argv) {
    Request request = {0};
    if (!request_read(&request, argc, argv))
        return fail(PHRASE(MSG_CORE_USAGE, NULL));
    if (!request_may_write(&request))
        return fail(PHRASE(MSG_CORE_WOULD_ERASE, request.output));
    Arena *arena = arena_new();
    Status status = compile(arena, request);
    arena_free(arena);
    return status;
}
