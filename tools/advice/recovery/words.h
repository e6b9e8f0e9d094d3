/* The first pass: mistakes that show in a word or a sign, whatever the rest of its line says. It
 * copies the tokens to `out`, each as it is or as it was meant.
 */
#pragma once

#include "tools/advice/recovery/recovery.h"

typedef struct {
    Recovery *recovery;
    GHashTable *foreign;
    GString *spelling;
    GArray *out;
    Token previous;         /* the last token of `out` */
    TokenSet used_as_names; /* keywords that the file declares as variables */
    bool has_foreign_block, has_program_word;
    const Token
        *open_loop; /* the last `faça` or `repita`, which an `enquanto` may be meant to end */
} Words;

/* words.c */

bool word_is_declared(const Words *words, const Token *token);
/* The kinds of a token's neighbours on its line, or TOKEN_NL. */
TokenKind word_before(const Words *words, const Token *token);
TokenKind word_after(const Token *token);
bool word_starts_statement(const Words *words, const Token *token);
const char *words_written(Words *words, Span span);
void words_put(Words *words, Token token);
void words_put_text(Words *words, const char *text, Span span);

/* translation.c: if a foreign spelling starts at `token`, mends it and gives the token after it. */

const Token *mend_foreign_spelling(Words *words, const Token *token);

/* keywords.c: each tells whether `token` was that mistake, and so was put. */

bool mend_misspelt_keyword(Words *words, const Token *token);
bool mend_keyword_as_name(Words *words, const Token *token);
