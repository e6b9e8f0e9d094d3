#include "syntax/syntax.h"

#include "syntax/mixed_versions.h"
#include "syntax/spelling.h"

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

static void report_wrong_token(Diagnostics *diagnostics, const Source *source,
                               const Parser *parser) {
    const Token *wrong = &parser->stream.items[parser->taken - 1];
    Message message = wrong->kind == TOKEN_INVALID        ? MSG_INVALID_CHARACTER
                      : wrong->kind == TOKEN_OPEN_COMMENT ? MSG_OPEN_COMMENT
                                                          : MSG_UNEXPECTED;
    diagnostics_report(diagnostics, wrong->span,
                       PHRASE(message, source_excerpt(diagnostics->arena, source, wrong->span)));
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
    if (mixed_versions_report_initializers(diagnostics, source, &reading))
        return syntax;
    if (syntax.program)
        mixed_versions_report_forms(diagnostics, &reading, dialect.pedantic);
    else
        report_wrong_token(diagnostics, source, &reading.parser);
    return syntax;
}
