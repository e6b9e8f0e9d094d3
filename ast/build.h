/* One constructor for each node of the tree. The actions of lang.y are calls to these. */
#pragma once

#include "ast/ast.h"

Expr *ast_integer(Arena *arena, Span span, const char *digits);
Expr *ast_real(Arena *arena, Span span, const char *digits);
Expr *ast_variable(Arena *arena, Span span, Name name, ExprList indices);
Expr *ast_call(Arena *arena, Span span, Name name, ExprList arguments);
Expr *ast_unary(Arena *arena, Span span, Operator op, Expr *operand);
Expr *ast_binary(Arena *arena, Expr *left, Operator op, Span op_span, Expr *right);
/* Makes no node: it only notes the parentheses in `expr`. */
Expr *ast_parenthesized(Span span, Expr *expr);
Expr *ast_tuple(Arena *arena, Span span, ExprList elements);
Expr *ast_initializer(Arena *arena, Span span, ExprList elements);
Expr *ast_conversion(Arena *arena, Expr *inner, BaseType to);
Expr *ast_carried(Arena *arena, Span span, uint32_t index, Type type);

Assignment *ast_assignment(Arena *arena, Span span, ExprList targets, ExprList values);
Assignment *ast_chain(Arena *arena, Span span, ExprList targets, Assignment *next);

/* STMT_EXPRESSION, STMT_READ or STMT_WRITE. */
Stmt *ast_simple_statement(Arena *arena, StmtKind kind, Span span, Expr *expr);
Stmt *ast_assignment_statement(Arena *arena, Assignment *assignment);
/* `initial` is NULL, or an assignment with no targets yet: it gets the declared names. */
Stmt *ast_declaration(Arena *arena, Span span, BaseType base, ExprList variables,
                      Assignment *initial);
Stmt *ast_if(Arena *arena, Span span, Expr *condition, StmtList then_block, StmtList else_block);
Stmt *ast_repeat(Arena *arena, Span span, StmtList body, Expr *condition);
Stmt *ast_return(Arena *arena, Span span, ExprList results);

Parameter ast_parameter(Span span, BaseType base, Name name);
Parameter ast_array_parameter(Span span, Parameter element);
Function *ast_function(Arena *arena, Name name, ParameterList parameters, Span closing,
                       StmtList body, Span end);
Stmt *ast_function_statement(Arena *arena, Span span, BaseTypeList results, Function *function);

Program *ast_program(Arena *arena, StmtList items);

/* Each returns its list with one more item. */
ExprList ast_exprs(Arena *arena, ExprList list, Expr *expr);
StmtList ast_stmts(Arena *arena, StmtList list, Stmt *stmt);
BaseTypeList ast_types(Arena *arena, BaseTypeList list, BaseType base);
ParameterList ast_parameters(Arena *arena, ParameterList list, Parameter parameter);

#define NO_EXPRS ((ExprList){0})
#define NO_STMTS ((StmtList){0})
#define NO_TYPES ((BaseTypeList){0})
#define NO_PARAMETERS ((ParameterList){0})
