/* Errors about names that stand for nothing, each with a note on what the writer may have meant.
 *
 * A variable is often declared, but below its use. That is known only when the scope ends, so the
 * error is reported at once and gets its note then.
 */
#include "semantic/checker.h"

void unknown_variable(Checker *checker, Name name) {
    Diagnostic *error = report(checker, name.span, PHRASE(MSG_SEM_UNKNOWN_VARIABLE, name.text));
    LIST_APPEND(checker->arena, checker->unknown_uses, ((UnknownUse){name.text, error}));
}

void unknown_function(Checker *checker, Name name) {
    Diagnostic *error = report(checker, name.span, PHRASE(MSG_SEM_UNKNOWN_FUNCTION, name.text));
    const Symbol *variable = scope_lookup_variable(checker, name.text);
    if (!variable)
        return;
    Message note = variable->type.rank > 0 ? MSG_SEM_IS_AN_ARRAY : MSG_SEM_IS_A_VARIABLE;
    diagnostic_note_at(error, variable->name.span, PHRASE(note, name.text));
}

static void explain_never_declared(Checker *checker, const UnknownUse *use) {
    const Symbol *function = scope_lookup_function(checker, use->name);
    if (function)
        diagnostic_note_at(use->error, function->name.span,
                           PHRASE(MSG_SEM_IS_A_FUNCTION, use->name));
    else
        diagnostic_note(use->error, PHRASE(MSG_SEM_HOW_TO_DECLARE, use->name));
}

void unknown_explain(Checker *checker, uint32_t first) {
    for (uint32_t i = first; i < checker->unknown_uses.count; i++) {
        UnknownUse *use = &checker->unknown_uses.items[i];
        if (!use->error)
            continue;
        const Symbol *late = scope_lookup_variable(checker, use->name);
        if (late) {
            diagnostic_note_at(use->error, late->name.span,
                               PHRASE(MSG_SEM_DECLARED_TOO_LATE, use->name));
            use->error = NULL;
        } else if (!checker->function) {
            explain_never_declared(checker, use);
        }
    }
}
