/* Runs the parser that bison makes from lang.y over an array of tokens. */
#pragma once

#include "base/language.h"
#include "syntax/token.h"

/* A set of kinds of token, one bit for each. */
typedef uint64_t TokenSet;
#define TOKEN_BIT(kind) ((TokenSet)1 << (kind))

typedef struct Derivation Derivation;

struct Parser {
    TokenList stream;
    uint32_t taken;    /* how many tokens were read: after an error, the last is the wrong one */
    Program *program;  /* NULL after an error */
    TokenSet expected; /* what could have come in place of the wrong token */
    bool too_deep;     /* the error is not in the grammar, but past LIMIT_TREE_DEPTH */
    Span error;
    Derivation *derivation; /* where to record each step; nearly always NULL */
};

/* Parses `stream`, which has its statement ends and no comments. It reports nothing. */
Parser parser_run(Arena *arena, TokenList stream);

/* The rest is for lang.y. */

/* Enough for any tree within the limit: no level of nesting holds more than a few symbols. */
#define PARSER_STACK_LIMIT (8 * LIMIT_TREE_DEPTH)

int parser_next_token(YYSTYPE *value, Span *span, Parser *parser);
void parser_stack_full(Parser *parser);
