/* Functions are checked in two rounds: first every header, which is all that a call needs to
 * know, and later each body, at its place among the globals that it can see.
 */
#include <string.h>

#include "semantic/checker.h"

/* By name, so that a second `principal` is wrong only for being the second. */
bool function_is_entry(const Checker *checker, const Function *function) {
    const Function *entry = checker->program->entry;
    return entry && entry->name.text == function->name.text;
}

static Function *find_function(const Program *program, const char *name) {
    for (uint32_t i = 0; i < program->items.count; i++) {
        const Stmt *item = program->items.items[i];
        if (item->kind == STMT_FUNCTION && strcmp(item->as.function->name.text, name) == 0)
            return item->as.function;
    }
    return NULL;
}

static Function *find_entry(Checker *checker) {
    Function *principal = find_function(checker->program, "principal");
    if (principal)
        return principal;
    Function *stand_in = find_function(checker->program, "main");
    if (stand_in && !checker->dialect.pedantic) {
        report(checker, stand_in->name.span, PHRASE(MSG_SEM_MAIN_AS_ENTRY, NULL));
        return stand_in;
    }
    Diagnostic *error = report(checker, span_at(0), PHRASE(MSG_SEM_NO_ENTRY, NULL));
    if (stand_in)
        diagnostic_note_at(error, stand_in->name.span, PHRASE(MSG_SEM_RENAME_MAIN, NULL));
    else
        diagnostic_note(error, PHRASE(MSG_SEM_HOW_TO_WRITE_ENTRY, NULL));
    return NULL;
}

static void check_entry_header(Checker *checker, const Function *entry) {
    if (entry->parameters.count > 0)
        report(checker, entry->header, PHRASE(MSG_SEM_ENTRY_PARAMETERS, entry->name.text));
    else if (entry->results.count > 1)
        report(checker, entry->header, PHRASE(MSG_SEM_ENTRY_RESULTS, entry->name.text));
}

static void check_header(Checker *checker, Function *function) {
    scope_declare_function(checker, function);
    for (uint32_t i = 0; i < function->parameters.count; i++) {
        Parameter *parameter = &function->parameters.items[i];
        parameter->type = check_rank(checker, parameter->name, parameter->type);
    }
}

void check_headers(Checker *checker) {
    Program *program = checker->program;
    for (uint32_t i = 0; i < program->items.count; i++)
        if (program->items.items[i]->kind == STMT_FUNCTION)
            check_header(checker, program->items.items[i]->as.function);
    program->entry = find_entry(checker);
    if (program->entry)
        check_entry_header(checker, program->entry);
}

static void report_missing_return(Checker *checker, const Function *function) {
    const char *name = function->name.text;
    bool is_entry = function_is_entry(checker, function);
    Message message =
        is_entry && !checker->dialect.pedantic ? MSG_SEM_ENTRY_NO_RETURN : MSG_SEM_NO_RETURN;
    Diagnostic *diagnostic = report(checker, function->end, PHRASE(message, name));
    if (is_entry)
        diagnostic_note(diagnostic, PHRASE(MSG_SEM_RETURN_ZERO, NULL));
    else
        diagnostic_note_at(diagnostic, function->header, PHRASE(MSG_SEM_RETURN_OR_NO_TYPE, name));
}

void check_function(Checker *checker, Function *function) {
    uint32_t first_unknown = checker->unknown_uses.count;
    scope_enter_function(checker, function);
    for (uint32_t i = 0; i < function->parameters.count; i++) {
        Parameter *parameter = &function->parameters.items[i];
        parameter->symbol =
            scope_declare_variable(checker, SYMBOL_PARAMETER, parameter->name, parameter->type);
    }
    checker->has_return = false;
    check_block(checker, function->body);
    if (function->results.count > 0 && !checker->has_return)
        report_missing_return(checker, function);
    unknown_explain(checker, first_unknown);
    scope_leave_function(checker);
}
