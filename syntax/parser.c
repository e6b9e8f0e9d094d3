#include "syntax/parser.h"

#include "ast/walk.h"

int parser_next_token(YYSTYPE *value, Span *span, Parser *parser) {
    const Token *token = &parser->stream.items[parser->taken++];
    *span = token->span;
    if (token->kind == TOKEN_ID)
        value->TOKEN_ID = (Name){token->text, token->span};
    else
        value->TOKEN_NUM_INTEIRO = token->text;
    return token->kind;
}

void parser_stack_full(Parser *parser) {
    parser->too_deep = true;
}

/* A function and its statement are not nesting that the writer chose. */
static bool within_limit(Walk *walk, uint32_t depth, Span span) {
    Parser *parser = walk->context;
    if (!parser->too_deep && depth > LIMIT_TREE_DEPTH + 2) {
        parser->too_deep = true;
        parser->error = span;
    }
    return !parser->too_deep;
}

static bool stmt_within_limit(Walk *walk, Stmt *stmt) {
    return within_limit(walk, walk->depth, stmt->span);
}

static bool expr_within_limit(Walk *walk, Expr *expr) {
    return within_limit(walk, walk->depth + expr->parentheses, expr->span);
}

Parser parser_run(Arena *arena, TokenList stream) {
    Parser parser = {.stream = stream};
    if (yyparse(&parser, arena) != 0) {
        parser.program = NULL;
        parser.error = stream.items[parser.taken - 1].span;
        return parser;
    }
    /* The parser's stack does not bound the tree: `1 + 1 + …` grows one and not the other. */
    walk_block(&(Walk){stmt_within_limit, expr_within_limit, &parser, 0}, parser.program->items);
    if (parser.too_deep)
        parser.program = NULL;
    return parser;
}
