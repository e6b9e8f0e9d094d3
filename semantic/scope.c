/* The symbol table. TPP has only two scopes, the file and the function, so it needs no stack of
 * them: one table holds the globals, and another the variables of the function being checked.
 * Functions have a third, because a function and a variable may share a name.
 */
#include "semantic/checker.h"
#include "semantic/messages.def"

static Symbol *new_symbol(Checker *checker, SymbolKind kind, Name name, Function *function) {
    Symbol *symbol = ARENA_NEW(checker->arena, Symbol);
    *symbol = (Symbol){.kind = kind, .name = name, .function = function};
    return symbol;
}

static void add_to_program(Checker *checker, Symbol *symbol) {
    symbol->index = checker->program->symbols.count;
    LIST_APPEND(checker->arena, checker->program->symbols, symbol);
    LIST_APPEND(checker->arena, checker->first_reads, NULL);
}

Symbol *scope_lookup_function(const Checker *checker, const char *name) {
    return g_hash_table_lookup(checker->functions, name);
}

Symbol *scope_lookup_variable(const Checker *checker, const char *name) {
    Symbol *local = g_hash_table_lookup(checker->locals, name);
    return local ? local : g_hash_table_lookup(checker->globals, name);
}

void scope_declare_function(Checker *checker, Function *function) {
    Name name = function->name;
    function->symbol = new_symbol(checker, SYMBOL_FUNCTION, name, function);
    Symbol *previous = scope_lookup_function(checker, name.text);
    if (!previous) {
        g_hash_table_insert(checker->functions, (char *)name.text, function->symbol);
        return;
    }
    previous->redeclared = function->symbol->redeclared = true;
    Diagnostic *error = report(checker, name.span, PHRASE(MSG_SEM_FUNCTION_TWICE, name.text));
    diagnostic_note_at(error, previous->name.span, PHRASE(MSG_SEM_FIRST_DEFINITION, NULL));
}

static bool are_scalars_of_one_type(Type first, Type second) {
    return first.rank == 0 && second.rank == 0 && first.base == second.base;
}

static void warn_of_redeclaration(Checker *checker, Name name, const Symbol *previous, bool same) {
    Message message = same ? MSG_SEM_VARIABLE_TWICE_SAME : MSG_SEM_VARIABLE_TWICE_NEW;
    report_declaration(checker, report(checker, name.span, PHRASE(message, name.text)), previous);
}

Symbol *scope_declare_variable(Checker *checker, SymbolKind kind, Name name, Type type) {
    GHashTable *scope = kind == SYMBOL_GLOBAL ? checker->globals : checker->locals;
    Symbol *previous = g_hash_table_lookup(scope, name.text);
    if (previous) {
        bool same = are_scalars_of_one_type(previous->type, type);
        warn_of_redeclaration(checker, name, previous, same);
        previous->redeclared = true;
        if (same)
            return previous;
    }
    Symbol *symbol = new_symbol(checker, kind, name, checker->function);
    symbol->type = type;
    symbol->redeclared = previous != NULL;
    if (type.rank > 0)
        symbol->sizes = arena_alloc(checker->arena, type.rank * sizeof *symbol->sizes);
    add_to_program(checker, symbol);
    if (kind == SYMBOL_LOCAL)
        LIST_APPEND(checker->arena, checker->function->locals, symbol);
    g_hash_table_insert(scope, (char *)name.text, symbol);
    return symbol;
}

void scope_enter_function(Checker *checker, Function *function) {
    /* Only now, so that the program's symbols are listed in source order. */
    add_to_program(checker, function->symbol);
    checker->function = function;
}

void scope_leave_function(Checker *checker) {
    g_hash_table_remove_all(checker->locals);
    checker->function = NULL;
}
