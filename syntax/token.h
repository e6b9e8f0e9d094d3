/* Tokens: the words, numbers and signs of a program. Each has a kind, which is all that the
 * grammar looks at: in `x := y`, both `x` and `y` are of kind TOKEN_ID. The scanner leaves a file's
 * tokens in one array, with its comments, so that they can be parsed more than once.
 */
#pragma once

#include "base/source.h"
#include "lang.tab.h"

/* Bison numbers the kinds: TOKEN_SE, TOKEN_ID and the rest are declared in lang.y. */
typedef yytoken_kind_t TokenKind;

typedef struct Token {
    TokenKind kind;
    uint32_t line; /* on which it starts */
    Span span;
    const char *text; /* of a word or a number; equal texts share one address */
} Token;

/* The last token is always a TOKEN_EOF. */
typedef struct {
    Token *items;
    uint32_t count;
} TokenList;

/* Moves a GArray of tokens into the arena. */
TokenList token_list_adopt(Arena *arena, GArray *tokens);

/* The course's name for a kind of token, such as "ABRE_PARENTESE". */
const char *token_name(TokenKind kind);

/* How a keyword or sign is written, such as "(". NULL for names, numbers and the like. */
const char *token_spelling(TokenKind kind);

/* The keyword that is spelled exactly `word`, or TOKEN_ID. */
TokenKind token_keyword(const char *word);

/* The keyword that `word` is in another case or without its accent, or TOKEN_ID. */
TokenKind token_keyword_like(const char *word);

bool token_is_keyword(TokenKind kind);
bool token_is_number(TokenKind kind);
bool token_is_type(TokenKind kind);
bool token_is_binary_operator(TokenKind kind);
bool token_opens_bracket(TokenKind kind);
bool token_closes_bracket(TokenKind kind);

/* Whether a `fim` must later close what this keyword opens, as it does a `se`. */
bool token_needs_fim(TokenKind kind);

/* Whether this kind of token can begin a statement, and cannot continue the one before it. */
bool token_begins_statement(TokenKind kind);

/* Whether a statement can end with this kind of token. */
bool token_can_end_statement(TokenKind kind);
