/* TPP has no semicolon, yet the grammar has a token, NL, that ends each statement. This pass,
 * between the scanner and the parser, puts it in. It is all that differs in how the two versions
 * parse: 1.1 ends a statement at the end of its line, and 1.0 where another must begin.
 */
#pragma once

#include "base/language.h"
#include "syntax/token.h"

/* The tokens that the parser reads: `tokens` without comments, and with an NL where one is due. */
TokenList statement_ends_insert(Arena *arena, TokenList tokens, Version version);

/* In 1.0: whether `next` cannot continue a statement that has reached `last`, and can begin one. */
bool statement_starts_at(const Token *last, const Token *next);
