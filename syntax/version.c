#include "syntax/version.h"

#include "ast/walk.h"
#include "syntax/scanner.h"
#include "syntax/spelling.h"
#include "syntax/statement_ends.h"

static const uint32_t NO_ERROR = UINT32_MAX;

static TokenList scan_as(Arena *arena, const Source *source, Version version, bool pedantic) {
    TokenList tokens = scanner_scan(arena, source, version, pedantic);
    if (!pedantic)
        spelling_forgive(source, tokens);
    return tokens;
}

static Reading parse_as(Arena *arena, TokenList tokens, Version version) {
    Parser parser = parser_run(arena, statement_ends_insert(arena, tokens, version));
    return (Reading){.version = version, .tokens = tokens, .parser = parser};
}

static Reading read_as(Arena *arena, const Source *source, Version version, bool pedantic) {
    return parse_as(arena, scan_as(arena, source, version, pedantic), version);
}

static bool value_can_follow(TokenKind kind) {
    return token_is_binary_operator(kind) || token_opens_bracket(kind) || kind == TOKEN_NAO ||
           kind == TOKEN_ATRIBUICAO || kind == TOKEN_VIRGULA;
}

/* Among 1.1's tokens, a `{` where no initializer can stand: it opens a comment of 1.0. */
static const Token *find_plain_comment(TokenList tokens) {
    TokenKind previous = TOKEN_EOF;
    for (const Token *token = tokens.items; token->kind != TOKEN_EOF; token++) {
        if (token->kind == TOKEN_ABRE_CHAVE && !value_can_follow(previous))
            return token;
        if (token->kind != TOKEN_COMMENT)
            previous = token->kind;
    }
    return NULL;
}

static bool has_comment(TokenList tokens) {
    for (uint32_t i = 0; i < tokens.count; i++)
        if (tokens.items[i].kind == TOKEN_COMMENT)
            return true;
    return false;
}

const Stmt *version_outer_chain(const Program *program) {
    for (uint32_t i = 0; i < program->items.count; i++) {
        const Stmt *item = program->items.items[i];
        if (item->kind == STMT_ASSIGNMENT && item->as.assignment->next)
            return item;
    }
    return NULL;
}

static bool find_idle_statement(Walk *walk, Stmt *stmt) {
    const Stmt **first = walk->context;
    if (!*first && stmt->kind == STMT_EXPRESSION && stmt->as.expr->kind != EXPR_CALL)
        *first = stmt;
    return true;
}

const Stmt *version_idle_statement(const Program *program) {
    const Stmt *first = NULL;
    walk_block(&(Walk){.visit_stmt = find_idle_statement, .context = &first}, program->items);
    return first;
}

/* Where a reading goes wrong. 1.0 would take `a := 2b` as two statements, so for it a statement
 * that does nothing counts as wrong. An NL has no place of its own: the token after it speaks.
 */
static uint32_t first_error(const Reading *reading) {
    const Parser *parser = &reading->parser;
    if (!parser->program) {
        const Token *wrong = &parser->stream.items[parser->taken - 1];
        return wrong[wrong->kind == TOKEN_NL].span.start;
    }
    const Stmt *wrong = reading->version == VERSION_1_1 ? version_outer_chain(parser->program)
                                                        : version_idle_statement(parser->program);
    return wrong ? wrong->span.start : NO_ERROR;
}

Reading version_choose(Arena *arena, const Source *source, Dialect dialect) {
    if (dialect.version != VERSION_DETECT)
        return read_as(arena, source, dialect.version, dialect.pedantic);

    TokenList tokens = scan_as(arena, source, VERSION_1_1, dialect.pedantic);
    const Token *plain_comment = find_plain_comment(tokens);
    if (plain_comment) {
        Reading older = read_as(arena, source, VERSION_1_0, dialect.pedantic);
        older.has_evidence = true;
        older.evidence = plain_comment->span;
        return older;
    }

    Reading newer = parse_as(arena, tokens, VERSION_1_1);
    if (has_comment(tokens) || first_error(&newer) == NO_ERROR || newer.parser.too_deep)
        return newer;

    Reading older = read_as(arena, source, VERSION_1_0, dialect.pedantic);
    return first_error(&older) > first_error(&newer) ? older : newer;
}
