/* Scanning: the patterns are in lang.l, and what their actions call is here. */
#pragma once

#include "base/language.h"
#include "syntax/token.h"

/* All the tokens of `source`, which a TOKEN_EOF ends. Scanning never fails and reports nothing:
 * what is wrong becomes a TOKEN_INVALID, or a TOKEN_OPEN_COMMENT that runs to the end.
 */
TokenList scanner_scan(Arena *arena, const Source *source, Version version, bool pedantic);

/* Whether the course's own scanner takes `character` in a name. */
bool scanner_course_accepts(gunichar character);

/* The rest is for lang.l. */

typedef struct {
    Arena *arena;
    const Source *source;
    Version version;
    bool pedantic;
    Span match;    /* what flex has just matched */
    uint32_t line; /* of the last token */
    GArray *tokens;
    GHashTable *words; /* from a spelling to a token with its kind and text */
    GString *spelling;
} Scanner;

/* `classes` ends in two NULs, which `size` counts. */
void scanner_run_flex(Scanner *scanner, char *classes, size_t size);

void scanner_token(Scanner *scanner, TokenKind kind);
void scanner_word(Scanner *scanner);
void scanner_number(Scanner *scanner, TokenKind kind);
void scanner_odd_space(Scanner *scanner);

/* Adds the match to the last token, which becomes of `kind`. */
void scanner_extend(Scanner *scanner, TokenKind kind);
