/* The pieces that many semantic messages share. Their words are in semantic/messages.def. */
#include "semantic/checker.h"
#include "semantic/messages.def"

Diagnostic *report(Checker *checker, Span span, Phrase phrase) {
    return diagnostics_report(checker->diagnostics, span, phrase);
}

const char *report_quote(Checker *checker, Span span) {
    return source_excerpt(checker->arena, checker->source, span);
}

const char *report_count(Checker *checker, uint32_t count, Message one, Message many) {
    Phrase phrase = PHRASE(count == 1 ? one : many, phrase_number(checker->arena, count));
    return arena_adopt(checker->arena, phrase_format(checker->diagnostics->language, phrase));
}

void report_declaration(Checker *checker, Diagnostic *diagnostic, const Symbol *symbol) {
    Name name = symbol->name;
    if (symbol->kind == SYMBOL_FUNCTION)
        diagnostic_note_at(diagnostic, symbol->function->header,
                           PHRASE(MSG_SEM_DEFINED_HERE, name.text));
    else
        diagnostic_note_at(
            diagnostic, name.span,
            PHRASE(MSG_SEM_DECLARED_HERE, name.text, type_name(checker->arena, symbol->type)));
}

void report_edit(Diagnostic *diagnostic, bool sure, Span span, const char *replacement) {
    if (sure)
        diagnostic_fix(diagnostic, span, replacement);
    else
        diagnostic_suggest(diagnostic, span, replacement);
}

void report_suggest_copy(Checker *checker, Diagnostic *diagnostic, Span span, const char *before,
                         Span copied, const char *after) {
    enum { LONGEST_COPY = 80 };
    if (copied.end - copied.start > LONGEST_COPY)
        return;
    const char *text = source_text(checker->arena, checker->source, copied);
    diagnostic_suggest(diagnostic, span,
                       arena_printf(checker->arena, "%s%s%s", before, text, after));
}
