/* What the files of semantic/ share: the checker's state, and what each offers to the others.
 *
 * The checker goes through the tree once, in source order. Checking an expression gives its type.
 * A wrong expression gets TYPE_ERROR, which every later check accepts in silence, so that one
 * mistake draws one message.
 */
#pragma once

#include "semantic/semantic.h"

typedef struct UnknownUse UnknownUse;

typedef struct {
    Arena *arena;
    const Source *source;
    Program *program;
    Dialect dialect;
    Diagnostics *diagnostics;

    GHashTable *functions, *globals, *locals; /* from the address of a name to its Symbol */
    Function *function;                       /* the one being checked; NULL between functions */
    const Stmt *statement;                    /* the innermost one being checked */
    bool is_misread;      /* a statement in the function was meant as something else */
    bool has_return;      /* a `retorna` was seen in the function */
    ExprList first_reads; /* for each symbol, by its index; or NULL */
    LIST_OF(UnknownUse) unknown_uses;
    uint32_t comparisons; /* of names, made so far in search of a misspelt one */
    LIST_OF(const Function *) sound_functions; /* those whose flow is worth checking */
} Checker;

static const Type ERROR_TYPE = {TYPE_ERROR, 0};

/* report.c: the pieces of a message. */

Diagnostic *report(Checker *checker, Span span, Phrase phrase);
/* The source text of `span`, short enough for a message. */
const char *report_quote(Checker *checker, Span span);
/* Such as "1 valor" or "3 valores". */
const char *report_count(Checker *checker, uint32_t count, Message one, Message many);
/* Adds a note that shows where `symbol` is declared, and as what. */
void report_declaration(Checker *checker, Diagnostic *diagnostic, const Symbol *symbol);
/* Adds an edit, as a fix if it is `sure` and as a suggestion if not. */
void report_edit(Diagnostic *diagnostic, bool sure, Span span, const char *replacement);
/* Suggests, for `span`, the text of `copied` between two others, unless that text is long. */
void report_suggest_copy(Checker *checker, Diagnostic *diagnostic, Span span, const char *before,
                         Span copied, const char *after);

/* scope.c: what each name stands for. A lookup gives NULL for an unknown name. */

void scope_declare_function(Checker *checker, Function *function);
/* Gives the symbol that `name` stands for from here on. */
Symbol *scope_declare_variable(Checker *checker, SymbolKind kind, Name name, Type type);
Symbol *scope_lookup_function(const Checker *checker, const char *name);
Symbol *scope_lookup_variable(const Checker *checker, const char *name);
void scope_enter_function(Checker *checker, Function *function);
void scope_leave_function(Checker *checker);

/* unknown.c: names that stand for nothing. */

void unknown_variable(Checker *checker, const Expr *variable, bool is_written);
void unknown_function(Checker *checker, Expr *call);
/* Ends a scope: the unknown uses from `first` on learn whether it declared their name too late. */
void unknown_end_scope(Checker *checker, uint32_t first);
/* Gives a note to every unknown use that still has none. */
void unknown_end_file(Checker *checker);

/* habit.c: each adds notes and edits to a diagnostic, and tells whether the habit was there. */

/* `x = 2`, `x <- 2`, `x + 1` or `x++`, as a statement. */
bool habit_explain_statement(Checker *checker, Diagnostic *diagnostic, const Expr *expr);
/* `x++` or `x--`, at the start of `expr` and at the end of a line. */
bool habit_find_increment(const Checker *checker, const Expr *expr, Span *increment);
bool habit_explain_increment(Checker *checker, Diagnostic *diagnostic, const Expr *expr);
/* `v(1)`, where `v` is a variable. */
bool habit_explain_parentheses(Checker *checker, Diagnostic *error, const Expr *call);
/* `2,5`, if points for such commas would leave `list` with `wanted` values. */
void habit_explain_commas(Checker *checker, Diagnostic *error, ExprList list, uint32_t wanted,
                          bool sure);

/* pitfall.c: each takes an expression that was checked, and is not yet converted. */

void pitfall_check_grouping(Checker *checker, const Expr *binary);
/* `value` is about to be stored, passed or returned as a `flutuante`. */
void pitfall_check_quotient(Checker *checker, const Expr *value);
/* `operand` is about to meet a `flutuante` in arithmetic. */
void pitfall_check_operand(Checker *checker, const Expr *operand);

/* expression.c */

/* Checks an expression that may be a number or an array. */
Type check_expression(Checker *checker, Expr *expr);
/* Checks an expression that must be a number. */
BaseType check_value(Checker *checker, Expr *expr);
/* Checks values that have nowhere to go, because of an error around them, for errors of their own.
 */
void check_leftovers(Checker *checker, ExprList values);
/* Whether a mistake in the checked `list` leaves it unknown how many values were meant. */
bool count_is_unknown(ExprList list);
/* Gives `type` to `expr` and to all the parentheses in it that only group. */
Type set_type(Expr *expr, Type type);

/* conversion.c: each gives the checked number `value` as a `to`, in a conversion if it needs one.
 */

/* `expr` without the conversion that it may be in. */
const Expr *expr_as_written(const Expr *expr);
Expr *convert_silently(Checker *checker, Expr *value, BaseType to);
/* `origin` is the expression that the user sees as the source of the value. */
Expr *convert_assigned(Checker *checker, Expr *value, const Expr *origin, const Expr *target);
Expr *convert_argument(Checker *checker, Expr *value, const Function *callee,
                       const Parameter *parameter);

/* variable.c */

Type check_variable_read(Checker *checker, Expr *variable);
Type check_variable_written(Checker *checker, Expr *variable);
/* Whether the checked `expr` is not an array. If it is, reports its missing indices. */
bool require_scalar(Checker *checker, Expr *expr);

/* declaration.c */

void check_declaration(Checker *checker, Declaration *declaration);
/* `type`, or the error type if it has more dimensions than the language allows. */
Type check_rank(Checker *checker, Name name, Type type);

/* call.c */

/* Checks a call with any number of results. Gives the function called, or NULL after an error. */
const Function *check_call(Checker *checker, Expr *call);
/* Checks a call that must give one value. */
Type check_call_value(Checker *checker, Expr *call);

/* assignment.c, initializer.c and statement.c */

void check_assignment(Checker *checker, Assignment *assignment);
void check_initializer(Checker *checker, Expr *initializer, const Expr *target);
void check_block(Checker *checker, StmtList block);

/* function.c */

/* Declares every function of the program, and finds its entry. */
void check_headers(Checker *checker);
void check_function(Checker *checker, Function *function);
bool function_is_entry(const Checker *checker, const Function *function);

/* usage.c: names that are declared in vain. */

void usage_note_read(Checker *checker, Expr *variable);
/* Counts every name in `expr`, which drew an error, as put to good use. */
void usage_excuse(Checker *checker, Expr *expr);
/* After a guess at what was meant, these keep the same mistake from drawing a second message about
 * a name or a missing `retorna`. They do nothing under --pedantic, which goes by what was written.
 */
void usage_forgive(Checker *checker, Expr *expr);
void usage_forgive_symbol(const Checker *checker, Symbol *symbol);
void usage_forgive_return(Checker *checker);
void check_usage(Checker *checker);

void mark_recursive_functions(const Program *program);

/* flow.c */

void check_flow(Checker *checker);
