/* Errors about names that stand for nothing, each with a note on what the writer may have meant.
 *
 * A variable is often declared, but below its use or in another function. That is known only when
 * the scope ends, so the error is reported at once and gets its note then.
 */
#include <string.h>

#include "semantic/messages.def"
#include "tools/advice/guess.h"

/* A use of a variable that was not declared, and the error that it drew. */
struct UnknownUse {
    const Expr *variable;
    Role role;
    bool is_shown;     /* it is all that an `escreva` shows */
    Nearest nearest;   /* among the variables that were visible there */
    Diagnostic *error; /* NULL once it has its note */
};

static bool is_whole_statement(const Checker *checker, const Expr *expr) {
    return checker->statement->kind == STMT_EXPRESSION && checker->statement->as.expr == expr;
}

/* `fits` tells whether the nearest name could be used in the way that `name` is. */
static void explain_misspelling(Checker *checker, Diagnostic *error, Name name, Nearest nearest,
                                bool fits) {
    Name meant = nearest.symbol->name;
    Message note = nearest.distance == 0 ? MSG_SEM_CASE_AND_ACCENTS : MSG_SEM_SIMILAR_NAME;
    diagnostic_note_at(error, meant.span, PHRASE(note, meant.text));
    /* `n` and `N` are often two things. */
    bool sure =
        nearest.distance == 0 && !nearest.is_tied && fits && g_utf8_strlen(name.text, -1) > 1;
    report_edit(error, sure, name.span, meant.text);
    usage_forgive_symbol(checker, nearest.symbol);
}

/* Whether `call` becomes a valid statement if `keyword` takes the place of its name. */
static bool fits_keyword(const Checker *checker, const Expr *call, const char *keyword) {
    ExprList arguments = call->as.call.arguments;
    if (!is_whole_statement(checker, call))
        return false;
    if (strcmp(keyword, "retorna") == 0)
        return arguments.count > 0 && arguments.count == checker->function->results.count;
    if (arguments.count != 1)
        return false;
    const Expr *only = arguments.items[0];
    if (only->kind != EXPR_VARIABLE)
        return strcmp(keyword, "escreva") == 0;
    const Symbol *symbol = scope_lookup_variable(checker, only->as.variable.name.text);
    return !symbol || symbol->type.rank == only->as.variable.indices.count;
}

static void explain_foreign_call(Checker *checker, Diagnostic *error, Expr *call,
                                 const Foreign *foreign, bool sure) {
    Name name = call->as.call.name;
    diagnostic_note(error, PHRASE(foreign->note, name.text));
    if (foreign->replacement && fits_keyword(checker, call, foreign->replacement))
        report_edit(error, sure, name.span, foreign->replacement);
    if (foreign->note == MSG_SEM_TPP_RETURNS)
        usage_forgive_return(checker);
    usage_forgive(checker, call);
}

void unknown_function(Checker *checker, Expr *call) {
    Name name = call->as.call.name;
    Diagnostic *error = report(checker, name.span, PHRASE(MSG_SEM_UNKNOWN_FUNCTION, name.text));
    Nearest nearest = guess_function(checker, name.text);
    int distance;
    const Foreign *foreign = guess_foreign(checker, name.text, ROLE_CALLED, &distance);
    if (distance > 0 && nearest.distance > 0 && habit_explain_parentheses(checker, error, call))
        return;
    if (foreign && distance < nearest.distance)
        explain_foreign_call(checker, error, call, foreign, distance == 0);
    else if (nearest.symbol)
        explain_misspelling(checker, error, name, nearest,
                            nearest.symbol->function->parameters.count ==
                                call->as.call.arguments.count);
    else
        diagnostic_note(error, PHRASE(MSG_SEM_HOW_TO_DEFINE, name.text));
}

void unknown_variable(Checker *checker, const Expr *variable, bool is_written) {
    Name name = variable->as.variable.name;
    Role role = is_whole_statement(checker, variable) ? ROLE_ALONE : ROLE_READ;
    Message message = role == ROLE_ALONE ? MSG_SEM_UNKNOWN_STATEMENT : MSG_SEM_UNKNOWN_VARIABLE;
    Diagnostic *error = report(checker, name.span, PHRASE(message, name.text));
    const Function *function = checker->function;
    if (is_written && function && function->name.text == name.text && function->results.count > 0) {
        diagnostic_note(error, PHRASE(MSG_SEM_RESULT_BY_NAME, name.text));
        usage_forgive_return(checker);
        return;
    }
    const Stmt *stmt = checker->statement;
    UnknownUse use = {.variable = variable,
                      .role = is_written ? ROLE_WRITTEN : role,
                      .is_shown = stmt->kind == STMT_WRITE && stmt->as.expr == variable,
                      .nearest = guess_variable(checker, name.text),
                      .error = error};
    LIST_APPEND(checker->arena, checker->unknown_uses, use);
}

static bool explain_function_name(Checker *checker, const UnknownUse *use) {
    Name name = use->variable->as.variable.name;
    Symbol *symbol = scope_lookup_function(checker, name.text);
    if (!symbol || use->role == ROLE_WRITTEN)
        return false;
    diagnostic_note_at(use->error, symbol->name.span, PHRASE(MSG_SEM_IS_A_FUNCTION, name.text));
    if (symbol->function->parameters.count == 0 && use->variable->as.variable.indices.count == 0)
        report_edit(use->error, use->role == ROLE_ALONE, span_at(name.span.end), "()");
    usage_forgive_symbol(checker, symbol);
    return true;
}

static bool explain_foreign_variable(Checker *checker, const UnknownUse *use) {
    Name name = use->variable->as.variable.name;
    int distance;
    const Foreign *foreign = guess_foreign(checker, name.text, use->role, &distance);
    if (!foreign || distance >= use->nearest.distance ||
        use->variable->as.variable.indices.count > 0)
        return false;
    diagnostic_note(use->error, PHRASE(foreign->note, name.text, foreign->replacement));
    /* Never sure: the name may be a variable whose declaration was forgotten. */
    if (foreign->replacement)
        diagnostic_suggest(use->error, name.span, foreign->replacement);
    return true;
}

static void note_how_to_declare(Checker *checker, const UnknownUse *use) {
    Name name = use->variable->as.variable.name;
    uint32_t rank = use->variable->as.variable.indices.count;
    const char *sizes = rank == 0 ? "" : rank == 1 ? "[10]" : rank == 2 ? "[10][10]" : "[10][10]…";
    Message note = use->error->notes.count > 0 ? MSG_SEM_OR_DECLARE : MSG_SEM_HOW_TO_DECLARE;
    diagnostic_note(use->error,
                    PHRASE(note, arena_printf(checker->arena, "%s%s", name.text, sizes)));
}

/* `elsewhere` is a variable of that name in another function, or NULL. */
static void explain_never_declared(Checker *checker, const UnknownUse *use,
                                   const Symbol *elsewhere) {
    Name name = use->variable->as.variable.name;
    Nearest nearest = use->nearest;
    if (explain_function_name(checker, use) || explain_foreign_variable(checker, use))
        return;
    if (elsewhere && nearest.distance > 0) {
        diagnostic_note_at(
            use->error, elsewhere->name.span,
            PHRASE(MSG_SEM_LOCAL_ELSEWHERE, name.text, elsewhere->function->name.text));
        note_how_to_declare(checker, use);
        return;
    }
    if (nearest.symbol)
        explain_misspelling(checker, use->error, name, nearest,
                            nearest.symbol->type.rank == use->variable->as.variable.indices.count);
    if (!use->error->edits_are_sure && use->role != ROLE_ALONE)
        note_how_to_declare(checker, use);
    if (use->is_shown && !nearest.symbol && use->variable->as.variable.indices.count == 0)
        diagnostic_note(use->error, PHRASE(MSG_SEM_ONLY_NUMBERS, NULL));
}

void unknown_end_scope(Checker *checker, uint32_t first) {
    for (uint32_t i = first; i < checker->unknown_uses.count; i++) {
        UnknownUse *use = &checker->unknown_uses.items[i];
        const char *name = use->variable->as.variable.name.text;
        Symbol *late = scope_lookup_variable(checker, name);
        if (use->error && late) {
            diagnostic_note_at(use->error, late->name.span,
                               PHRASE(MSG_SEM_DECLARED_TOO_LATE, name));
            usage_forgive_symbol(checker, late);
            use->error = NULL;
        }
    }
}

void unknown_end_file(Checker *checker) {
    if (checker->unknown_uses.count == 0)
        return;
    unknown_end_scope(checker, 0);
    g_autoptr(GHashTable) locals = g_hash_table_new(NULL, NULL);
    SymbolList symbols = checker->program->symbols;
    for (uint32_t i = 0; i < symbols.count; i++)
        if (symbols.items[i]->kind == SYMBOL_LOCAL)
            g_hash_table_insert(locals, (char *)symbols.items[i]->name.text, symbols.items[i]);
    for (uint32_t i = 0; i < checker->unknown_uses.count; i++) {
        const UnknownUse *use = &checker->unknown_uses.items[i];
        if (use->error)
            explain_never_declared(
                checker, use, g_hash_table_lookup(locals, use->variable->as.variable.name.text));
    }
}
