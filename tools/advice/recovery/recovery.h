/* What the files of this folder share.
 *
 * The parser stops at the first wrong token, which is often far from the mistake. So a wrong file
 * is read again, the way a teacher would, in three passes that each mend what they find:
 *
 *     words.c      word by word: `==`, `fimse`, `;`, `// comment`; see words.h
 *     pieces.c     cuts the file into statements and heads of blocks, so that a mistake stays in
 *                  its own; repair.c has the real parser try each, and asks habits.c for a cure
 *     nesting.c    pairs each block with its end, by indentation where the count is wrong
 *
 * Before them, braces.c finds blocks in `{ }`. After them, mistake.c makes the diagnostics.
 */
#pragma once

#include "tools/advice/recovery/recover.h"

/* A diagnostic in the making. */
typedef struct {
    Span span;
    Phrase phrase;
    Key key;
    const Phrase *note; /* or NULL */
    EditList edits;
    bool sure;
    bool stands_alone; /* it is an error of its own, even on a line that has another */
} Mistake;

typedef struct {
    Arena *arena;
    const Source *source;
    Language language;
    Version version;
    bool plain_comments;  /* the file's comments are `{ }` */
    GHashTable *declared; /* the addresses of the words that are the writer's own names */
    GHashTable *words;    /* from each word of the file to the scanner's one copy of it */
    LIST_OF(Mistake *) mistakes;
    bool cut_short;     /* an open comment hides the end of the file */
    uint32_t unmatched; /* blocks with no end, and `}` with no start */
} Recovery;

/* Here a TokenList is any run of tokens, without comments, and need not end in a TOKEN_EOF. */
static inline const Token *last_of(TokenList tokens) {
    return &tokens.items[tokens.count - 1];
}

/* mistake.c */

Mistake *mistake_add(Recovery *recovery, Span span, Phrase phrase);
void mistake_too_deep(Recovery *recovery, Span span);
void mistake_note(Recovery *recovery, Mistake *mistake, Phrase note);
/* Adds an edit to a correction that is sure, or to one that is only likely. */
void mistake_fix(Recovery *recovery, Mistake *mistake, Span span, const char *replacement);
void mistake_suggest(Recovery *recovery, Mistake *mistake, Span span, const char *replacement);
void mistakes_report(Recovery *recovery, Diagnostics *diagnostics);

/* editing.c: text as tokens, and tokens as text. */

/* Appends the tokens of `text`, as if they were written at `span`. */
void tokens_append_text(Recovery *recovery, GArray *tokens, const char *text, Span span);
TokenList tokens_edited(Recovery *recovery, TokenList tokens, Edit edit);
/* The tokens from `first` to `last` as they are now, spaced as they were written. */
const char *tokens_text(Recovery *recovery, const Token *first, const Token *last);
/* `span` with the spaces that should go when it does. */
Span span_to_delete(const Recovery *recovery, Span span);
/* The white space that begins `line`, and its width. */
Span line_margin(const Recovery *recovery, uint32_t line);
uint32_t line_indent(const Recovery *recovery, uint32_t line);
/* A line end, the margin of `line`, and `text`. */
const char *new_line_like(Recovery *recovery, uint32_t line, const char *text);
bool token_starts_value(TokenKind kind);
bool token_ends_value(TokenKind kind);

/* braces.c */

/* If some comments of a 1.0 file look like blocks, gives its tokens with those read as code. */
bool braces_read_as_blocks(Recovery *recovery, TokenList *tokens, bool pedantic);
/* In a 1.0 file that parses, warns of each comment that the writer took for a block. */
void braces_warn_of_hidden_blocks(const Syntax *syntax, Diagnostics *diagnostics);

/* words.c and comments.c */

/* From the scanner's tokens to tokens of TPP. A TOKEN_INVALID that is left was reported. */
TokenList words_mend(Recovery *recovery, TokenList tokens);
/* If an unclosed or foreign comment starts at `token`, reports it and gives the token after it. */
const Token *comments_skip_wrong(Recovery *recovery, const Token *previous, const Token *token);

/* pieces.c */

typedef enum {
    PIECE_STATEMENT,
    PIECE_HEADER, /* inteiro f(inteiro: a) */
    PIECE_SE,     /* se x > 0 então */
    PIECE_SENAO,
    PIECE_FIM,
    PIECE_REPITA,
    PIECE_ATE, /* até x > 0 */
} PieceKind;

typedef struct {
    PieceKind kind;
    TokenList tokens; /* never empty */
    uint32_t indent;  /* of its line */
    bool starts_line;
    bool parses;
} Piece;
typedef LIST_OF(Piece) PieceList;

PieceList pieces_cut(Recovery *recovery, TokenList tokens);

/* trial.c */

/* Where a piece goes wrong. */
typedef struct {
    const Token *first, *last; /* of the piece */
    PieceKind kind;
    const Token *wrong;  /* NULL if it parses; `last + 1`, not to be read, if it ends too soon */
    TokenKind found;     /* the kind of the wrong token, or TOKEN_NL */
    const Token *opener; /* the innermost bracket that is open there, or NULL */
    TokenSet expected;
    bool too_deep; /* it is past the limit of nesting, and has no wrong token */
} Trial;

Trial trial_run(PieceKind kind, TokenList tokens);
bool trial_parses_outside_functions(TokenList tokens);
/* The kind of `token`, or TOKEN_NL if it is outside the piece. */
TokenKind trial_kind_at(const Trial *trial, const Token *token);

/* repair.c, habits.c and declarations.c. A cure is NULL if the mistake is not of its kind. */

/* Reports what is wrong inside `piece`, and mends its tokens if it can. */
void repair_piece(Recovery *recovery, Piece *piece);
typedef Mistake *Cure(Recovery *recovery, const Trial *trial);
Mistake *cure_first(Recovery *recovery, const Trial *trial, Cure *const *cures, size_t count);
Mistake *cure_statement(Recovery *recovery, const Trial *trial);
Mistake *cure_declaration(Recovery *recovery, const Trial *trial);

/* nesting.c */

/* Reports blocks that do not nest, and gives a stream for the parser in which they do. */
TokenList nesting_mend(Recovery *recovery, PieceList pieces);
