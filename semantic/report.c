/* The pieces that many semantic messages share. Their words are in messages.def. */
#include "semantic/checker.h"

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

void report_conversion(Checker *checker, Span span, BaseType to, Phrase phrase) {
    Diagnostic *warning = report(checker, span, phrase);
    if (to == TYPE_INTEGER)
        diagnostic_note(warning, PHRASE(MSG_SEM_FRACTION_IS_LOST));
}
