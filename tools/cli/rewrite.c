#include "tools/cli/rewrite.h"

#include <unistd.h>

#include "base/text.h"
#include "tools/cli/encoding.h"
#include "tools/cli/input.h"
#include "tools/cli/messages.def"
#include "tools/cli/output.h"
#include "tools/cli/report.h"

const Option REWRITE_WRITE = {"--write", OPTION_FLAG, .help = MSG_OPTION_WRITE};
const Option REWRITE_CHECK = {"--check", OPTION_FLAG, .help = MSG_OPTION_CHECK};

/* One file, before and after. */
typedef struct {
    const char *path;
    GBytes *bytes;
    const Compilation *before, *after;
} Rewrite;

static bool changes(const Rewrite *rewrite) {
    return !g_str_equal(rewrite->before->source->text, rewrite->after->source->text);
}

/* Complains and returns NULL if the file's encoding cannot hold the new text. */
static GBytes *new_bytes(const Invocation *invocation, const Rewrite *rewrite) {
    if (!changes(rewrite))
        return g_bytes_ref(rewrite->bytes);
    const Source *source = rewrite->before->source;
    const char *encoding = invocation->settings.compilation.encoding;
    GBytes *bytes =
        encoding_restore(rewrite->after->source->text, source, rewrite->bytes, encoding);
    if (!bytes)
        report_failure(invocation, PHRASE(MSG_REWRITE_UNENCODABLE, source->name,
                                          encoding ? encoding : "utf-8"));
    return bytes;
}

/* A terminal wants UTF-8, and would obey the control characters of the source. */
static Status show_on_terminal(const Invocation *invocation, const Source *source) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (uint32_t number = 1; number <= source->line_starts.count; number++) {
        Span line = source_line(source, number);
        for (const char *at = source->text + line.start; at < source->text + line.end;
             at = g_utf8_next_char(at))
            g_string_append_unichar(text, *at == '\t' ? '\t' : text_visible(g_utf8_get_char(at)));
        if (line.start < source->length)
            g_string_append_c(text, '\n');
    }
    return output_text(invocation, text);
}

static Status deliver(const Invocation *invocation, const Rewrite *rewrite) {
    bool in_place = option_given(&invocation->arguments, &REWRITE_WRITE);
    if (in_place && !changes(rewrite))
        return STATUS_DONE;
    if (!in_place && isatty(STDOUT_FILENO))
        return show_on_terminal(invocation, rewrite->after->source);
    g_autoptr(GBytes) bytes = new_bytes(invocation, rewrite);
    if (!bytes)
        return STATUS_WRONG_USE;
    size_t size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    if (in_place)
        return output_replace_source(invocation, rewrite->path, data, size);
    return output_write(invocation, "-", OUTPUT_TEXT, data ? data : "", size);
}

static Status compare(const Invocation *invocation, const Rewrite *rewrite) {
    Status status = report_diagnostics(invocation, rewrite->before);
    if (!changes(rewrite))
        return status;
    report_remark(invocation, PHRASE(MSG_REWRITE_WOULD_CHANGE, rewrite->before->source->name));
    return STATUS_REJECTED;
}

static Status finish(const Invocation *invocation, const Rewrite *rewrite) {
    /* A flawed source holds only part of its text, which must not take the place of the whole. */
    if (rewrite->after->source->flaw != SOURCE_NO_FLAW)
        return report_diagnostics(invocation, rewrite->after);
    if (option_given(&invocation->arguments, &REWRITE_CHECK))
        return compare(invocation, rewrite);
    Status status = deliver(invocation, rewrite);
    return status == STATUS_DONE ? report_diagnostics(invocation, rewrite->after) : status;
}

static Status rewrite_file(const Invocation *invocation, const char *path, Rewriter *rewriter) {
    if (g_str_equal(path, "-") && option_given(&invocation->arguments, &REWRITE_WRITE))
        return report_failure(invocation, PHRASE(MSG_REWRITE_NOT_A_FILE, path));
    g_autoptr(GBytes) bytes = input_read_source(invocation, path);
    g_autoptr(Compilation) before = bytes ? input_decode(invocation, path, bytes) : NULL;
    if (!before)
        return STATUS_WRONG_USE;
    g_autoptr(Compilation) after = NULL;
    Status status = rewriter(invocation, before, &after);
    if (status != STATUS_DONE)
        return status;
    return finish(invocation, &(Rewrite){path, bytes, before, after ? after : before});
}

Status rewrite_files(const Invocation *invocation, Rewriter *rewriter) {
    const Arguments *arguments = &invocation->arguments;
    if (option_given(arguments, &REWRITE_WRITE) && option_given(arguments, &REWRITE_CHECK))
        return report_failure(invocation,
                              PHRASE(MSG_USE_NOT_BOTH, REWRITE_WRITE.name, REWRITE_CHECK.name));
    Status worst = STATUS_DONE;
    for (uint32_t i = 0; i < arguments->words.count; i++) {
        Status status = rewrite_file(invocation, arguments->words.items[i], rewriter);
        worst = MAX(worst, status);
    }
    return worst;
}
