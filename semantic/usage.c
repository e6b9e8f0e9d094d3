/* Warnings about names declared in vain. While the tree is checked, each symbol records whether it
 * is ever read and ever written, in any order. At the end, those two facts tell what to say:
 *
 *                 never written    written
 *     never read  never used       its value is never used
 *     read        always zero      (all is well)
 */
#include "ast/walk.h"
#include "semantic/checker.h"
#include "semantic/messages.def"

void usage_note_read(Checker *checker, Expr *variable) {
    Symbol *symbol = variable->as.variable.symbol;
    if (!symbol)
        return;
    symbol->read = true;
    /* An array is read as a whole only to be passed, and then the callee may write to it. */
    if (variable->type.rank > 0)
        symbol->written = true;
    Expr **first = &checker->first_reads.items[symbol->index];
    if (!*first && variable->type.base != TYPE_ERROR)
        *first = variable;
}

static bool excuse_name(Walk *walk, Expr *expr) {
    const Checker *checker = walk->context;
    if (expr->kind == EXPR_VARIABLE) {
        Symbol *variable = scope_lookup_variable(checker, expr->as.variable.name.text);
        expr->as.variable.symbol = variable;
        if (variable)
            variable->read = variable->written = true;
    } else if (expr->kind == EXPR_CALL) {
        Symbol *function = scope_lookup_function(checker, expr->as.call.name.text);
        expr->as.call.symbol = function;
        if (function)
            function->read = true;
    }
    return true;
}

void usage_excuse(Checker *checker, Expr *expr) {
    Walk walk = {.visit_expr = excuse_name, .context = checker};
    walk_expr(&walk, expr);
}

void usage_forgive(Checker *checker, Expr *expr) {
    if (!checker->dialect.pedantic)
        usage_excuse(checker, expr);
}

void usage_forgive_symbol(const Checker *checker, Symbol *symbol) {
    if (!checker->dialect.pedantic)
        symbol->read = symbol->written = true;
}

void usage_forgive_return(Checker *checker) {
    checker->has_return |= !checker->dialect.pedantic;
}

static void check_variable_usage(Checker *checker, const Symbol *variable) {
    Name name = variable->name;
    const Expr *first_read = checker->first_reads.items[variable->index];
    if (!variable->read && !variable->redeclared) {
        Message message = variable->written ? MSG_SEM_NEVER_READ : MSG_SEM_NEVER_USED;
        report(checker, name.span, PHRASE(message, name.text));
    } else if (first_read && !variable->written) {
        Diagnostic *warning = report(checker, first_read->as.variable.name.span,
                                     PHRASE(MSG_SEM_NEVER_WRITTEN, name.text));
        diagnostic_note_at(warning, name.span, PHRASE(MSG_SEM_GIVE_A_VALUE, name.text));
    }
}

static void check_function_usage(Checker *checker, const Symbol *function) {
    if (!function->read && !function->redeclared && !function_is_entry(checker, function->function))
        report(checker, function->name.span, PHRASE(MSG_SEM_NEVER_CALLED, function->name.text));
}

void check_usage(Checker *checker) {
    SymbolList symbols = checker->program->symbols;
    for (uint32_t i = 0; i < symbols.count; i++) {
        const Symbol *symbol = symbols.items[i];
        switch (symbol->kind) {
        case SYMBOL_GLOBAL:
        case SYMBOL_LOCAL: check_variable_usage(checker, symbol); break;
        case SYMBOL_FUNCTION: check_function_usage(checker, symbol); break;
        case SYMBOL_PARAMETER: break;
        }
    }
}
