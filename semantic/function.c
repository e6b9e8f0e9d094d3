/* Functions are checked in two rounds: first every header, which is all that a call needs to
 * know, and later each body, at its place among the globals that it can see.
 */
#include <string.h>

#include "ast/walk.h"
#include "semantic/messages.def"
#include "tools/advice/guess.h"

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

typedef struct {
    const char *name;
    bool is_called;
} CallSearch;

static bool find_call(Walk *walk, Expr *expr) {
    CallSearch *search = walk->context;
    search->is_called |= expr->kind == EXPR_CALL && expr->as.call.name.text == search->name;
    return true;
}

/* Never sure for a function that is called: the calls would be left with the old name. */
static void rename_to_principal(Checker *checker, Diagnostic *diagnostic, Name name, bool sure) {
    CallSearch search = {name.text, false};
    walk_block(&(Walk){.visit_expr = find_call, .context = &search}, checker->program->items);
    report_edit(diagnostic, sure && !search.is_called, name.span, "principal");
}

static void report_no_entry(Checker *checker) {
    Nearest nearest = guess_function(checker, "principal");
    Nearest as_in_c = guess_function(checker, "main");
    if (!nearest.symbol && as_in_c.distance == 0)
        nearest = as_in_c;
    if (!nearest.symbol) {
        Diagnostic *error = report(checker, span_at(0), PHRASE(MSG_SEM_NO_ENTRY, NULL));
        diagnostic_note(error, PHRASE(MSG_SEM_HOW_TO_WRITE_ENTRY, NULL));
        return;
    }
    Name name = nearest.symbol->name;
    Diagnostic *error = report(checker, name.span, PHRASE(MSG_SEM_NO_ENTRY, NULL));
    diagnostic_note(error, PHRASE(MSG_SEM_RENAME_TO_ENTRY, name.text));
    rename_to_principal(checker, error, name, nearest.distance == 0 && !nearest.is_tied);
    usage_forgive_symbol(checker, nearest.symbol);
}

static Function *find_entry(Checker *checker) {
    Function *principal = find_function(checker->program, "principal");
    if (principal)
        return principal;
    Function *stand_in = find_function(checker->program, "main");
    if (!stand_in || checker->dialect.pedantic) {
        report_no_entry(checker);
        return NULL;
    }
    Diagnostic *warning = report(checker, stand_in->name.span, PHRASE(MSG_SEM_MAIN_AS_ENTRY, NULL));
    rename_to_principal(checker, warning, stand_in->name, true);
    return stand_in;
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

/* The white space with which the line of `offset` starts. */
static Span indentation(const Source *source, uint32_t offset) {
    uint32_t start = source_line(source, source_line_of(source, offset)).start;
    return (Span){start, start + strspn(source->text + start, " \t")};
}

/* Adds a line `retorna(value)` above the function's `fim`, if that starts its own line. */
static void add_return(Checker *checker, Diagnostic *diagnostic, const char *value, bool sure) {
    const Function *function = checker->function;
    Span margin = indentation(checker->source, function->end.start);
    if (margin.end != function->end.start || function->results.count != 1)
        return;
    const char *indent = "  ";
    if (function->body.count > 0)
        indent = source_text(checker->arena, checker->source,
                             indentation(checker->source, function->body.items[0]->span.start));
    report_edit(diagnostic, sure, span_at(margin.start),
                arena_printf(checker->arena, "%sretorna(%s)\n", indent, value));
}

/* The variable that the function ends by assigning, if it could be the result. */
static Symbol *likely_result(const Function *function) {
    StmtList body = function->body;
    if (body.count == 0 || body.items[body.count - 1]->kind != STMT_ASSIGNMENT)
        return NULL;
    const Expr *target = body.items[body.count - 1]->as.assignment->targets.items[0];
    Symbol *symbol = target->kind == EXPR_VARIABLE ? target->as.variable.symbol : NULL;
    bool fits = symbol && symbol->type.rank == 0 && symbol->type.base == function->results.items[0];
    return fits && symbol->kind != SYMBOL_GLOBAL ? symbol : NULL;
}

static void report_missing_return(Checker *checker, const Function *function) {
    const char *name = function->name.text;
    bool is_entry = function_is_entry(checker, function);
    Message message =
        is_entry && !checker->dialect.pedantic ? MSG_SEM_ENTRY_NO_RETURN : MSG_SEM_NO_RETURN;
    Diagnostic *diagnostic = report(checker, function->end, PHRASE(message, name));
    if (is_entry) {
        diagnostic_note(diagnostic, PHRASE(MSG_SEM_RETURN_ZERO, NULL));
        add_return(checker, diagnostic, "0", true);
        return;
    }
    diagnostic_note_at(diagnostic, function->header, PHRASE(MSG_SEM_RETURN_OR_NO_TYPE, name));
    Symbol *result = likely_result(function);
    if (result) {
        add_return(checker, diagnostic, result->name.text, false);
        usage_forgive_symbol(checker, result);
    }
}

void check_function(Checker *checker, Function *function) {
    uint32_t first_unknown = checker->unknown_uses.count;
    uint32_t errors_before = checker->diagnostics->error_count;
    scope_enter_function(checker, function);
    for (uint32_t i = 0; i < function->parameters.count; i++) {
        Parameter *parameter = &function->parameters.items[i];
        parameter->symbol =
            scope_declare_variable(checker, SYMBOL_PARAMETER, parameter->name, parameter->type);
    }
    checker->has_return = checker->is_misread = false;
    check_block(checker, function->body);
    if (function->results.count > 0 && !checker->has_return)
        report_missing_return(checker, function);
    if (checker->diagnostics->error_count == errors_before && !checker->is_misread)
        LIST_APPEND(checker->arena, checker->sound_functions, function);
    unknown_end_scope(checker, first_unknown);
    scope_leave_function(checker);
}
