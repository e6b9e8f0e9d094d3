#include "syntax/syntax.h"

#include "syntax/messages.def"
#include "syntax/mixed_versions.h"
#include "syntax/spelling.h"
#include "tools/advice/recovery/recover.h"

static void report_flaw(Diagnostics *diagnostics, const Source *source) {
    if (source->flaw == SOURCE_TOO_LARGE) {
        const char *limit = phrase_number(diagnostics->arena, LIMIT_SOURCE_MIB);
        diagnostics_report(diagnostics, span_at(0), PHRASE(MSG_FILE_TOO_LARGE, limit));
        return;
    }
    diagnostic_note(
        diagnostics_report(diagnostics, span_at(source->length), PHRASE(MSG_BAD_ENCODING)),
        PHRASE(MSG_BAD_ENCODING_NOTE));
}

Syntax syntax_read(Arena *arena, const Source *source, Dialect dialect, Diagnostics *diagnostics) {
    if (source->flaw != SOURCE_SOUND) {
        report_flaw(diagnostics, source);
        return (Syntax){0};
    }
    Reading reading = version_choose(arena, source, dialect);
    Syntax syntax = {reading.version, reading.tokens, reading.parser.program};
    if (reading.parser.too_deep) {
        const char *limit = phrase_number(arena, LIMIT_TREE_DEPTH);
        diagnostics_report(diagnostics, reading.parser.error, PHRASE(MSG_TOO_DEEP, limit));
        return syntax;
    }
    spelling_report(diagnostics, reading.tokens);
    if (dialect.pedantic)
        spelling_report_letters(diagnostics, reading.tokens);
    bool lost_initializers = mixed_versions_report_initializers(diagnostics, source, &reading);
    if (!syntax.program || lost_initializers) {
        syntax.program = recover(diagnostics, source, &reading, dialect.pedantic);
        return syntax;
    }
    mixed_versions_report_forms(diagnostics, &reading, dialect.pedantic);
    if (reading.version == VERSION_1_0)
        recover_warn_of_braces(diagnostics, source, &reading);
    return syntax;
}
