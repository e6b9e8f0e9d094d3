/* The abstract syntax tree.
 *
 * The parser builds it as the program was written, parentheses included. Semantic analysis then
 * completes it in place: it fills the fields marked "checked", and inserts the two kinds of node
 * that nobody writes. After that the code generator has nothing left to decide.
 */
#pragma once

#include "ast/symbol.h"

typedef struct Expr Expr;
typedef struct Stmt Stmt;
typedef LIST_OF(Expr *) ExprList;
typedef LIST_OF(Stmt *) StmtList;

typedef enum {
    OP_ADD,      /* also the prefix + */
    OP_SUBTRACT, /* also the prefix - */
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_LESS,
    OP_GREATER,
    OP_EQUAL,
    OP_NOT_EQUAL,
    OP_LESS_EQUAL,
    OP_GREATER_EQUAL,
    OP_AND,
    OP_OR,
    OP_NOT,
} Operator;

const char *operator_text(Operator op);
bool operator_is_arithmetic(Operator op);
bool operator_is_comparison(Operator op);

typedef enum {
    EXPR_INTEGER,     /* 12 */
    EXPR_REAL,        /* 1.5 */
    EXPR_VARIABLE,    /* x, M[i][j] */
    EXPR_CALL,        /* f(x, y) */
    EXPR_UNARY,       /* -x */
    EXPR_BINARY,      /* x + y */
    EXPR_GROUP,       /* (x) */
    EXPR_TUPLE,       /* (x, y) */
    EXPR_INITIALIZER, /* {x, y} */
    EXPR_CONVERSION,  /* checked: `inner`, turned into this node's type */
    EXPR_CARRIED,     /* checked: a value that a call or a link hands over; see Assignment */
} ExprKind;

struct Expr {
    ExprKind kind;
    Span span;
    Type type; /* checked. An initializer has the type of what it fills */
    union {
        int64_t integer; /* INT64_MAX for any that is larger */
        struct {
            const char *digits;
            double value; /* checked: rounded to the width of a `flutuante` */
        } real;
        struct {
            Name name;
            ExprList indices;
            Symbol *symbol; /* checked */
        } variable;
        struct {
            Name name;
            ExprList arguments;
            Symbol *symbol; /* checked */
        } call;
        struct {
            Operator op;
            Expr *operand;
        } unary;
        struct {
            Operator op;
            Span op_span;
            Expr *left, *right;
        } binary;
        Expr *inner;       /* of a group or a conversion */
        ExprList elements; /* of a tuple or an initializer */
        uint32_t carried;  /* which of the values handed over, from 0 */
    } as;
};

/* `a, b := x, y`, or one link of the chain `a := b := x`.
 *
 * Once checked, there is one value of the right type for each target, targets are bare variables,
 * and tuples are gone. Where the values come from the next link, or from one call with several
 * results, each is an EXPR_CARRIED, inside a conversion if it needs one.
 */
typedef struct Assignment {
    Span span;
    ExprList targets;
    ExprList values;         /* as parsed, empty if there is a next link */
    struct Assignment *next; /* the link to the right, which runs first */
    Expr *call;              /* checked: the call whose results are the values */
} Assignment;

typedef struct {
    BaseType base;
    ExprList variables;  /* each an EXPR_VARIABLE, whose indices are its sizes */
    Assignment *initial; /* or NULL. Its targets are the same names again, without sizes */
} Declaration;

typedef struct {
    Span span;
    Name name;
    Type type;
    Symbol *symbol; /* checked */
} Parameter;
typedef LIST_OF(Parameter) ParameterList;

struct Function {
    Name name;
    Span header; /* from the result types to the closing parenthesis */
    Span end;    /* its `fim` */
    BaseTypeList results;
    ParameterList parameters;
    StmtList body;
    Symbol *symbol;     /* checked */
    SymbolList locals;  /* checked: its variables, without the parameters */
    SymbolList callees; /* checked: the function of each call in its body */
};

typedef enum {
    STMT_EXPRESSION,
    STMT_ASSIGNMENT,
    STMT_DECLARATION,
    STMT_IF,
    STMT_REPEAT,
    STMT_READ,
    STMT_WRITE,
    STMT_RETURN,
    STMT_FUNCTION, /* only outside functions */
} StmtKind;

struct Stmt {
    StmtKind kind;
    Span span;
    union {
        Expr *expr; /* on its own, or of `leia` or `escreva` */
        Assignment *assignment;
        Declaration declaration;
        struct {
            Expr *condition;
            StmtList then_block, else_block;
        } branch;
        struct {
            StmtList body;
            Expr *condition;
        } loop;
        ExprList results; /* of `retorna` */
        Function *function;
    } as;
};

typedef struct {
    StmtList items;     /* declarations, assignments and functions, in source order */
    SymbolList symbols; /* checked: all of them, of every scope */
    Function *entry;    /* checked: `principal` */
} Program;

/* `expr` without the parentheses around it. */
Expr *expr_ungrouped(const Expr *expr);
