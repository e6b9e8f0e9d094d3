/* Recovery: one error for each mistake of a file that does not parse. Start reading here.
 *
 * The parser stops at the first wrong token, which is often far from the mistake. So the file's
 * tokens go through three more passes. Each records the mistakes that it finds and corrects them in
 * its output, so that the next pass does not find them again. Take this file:
 *
 *     inteiro principal()
 *       if x > 0 então
 *         escreva x
 *       retorna(0)
 *     fim
 *
 * 1. words.c looks at one word or sign at a time, and turns `if` into `se`.
 * 2. clauses.c cuts the tokens into clauses, here one for each line. trial.c has the real parser
 *    try each clause alone, and correction.c turns the one that fails into `escreva(x)`.
 * 3. nesting.c pairs each block with its end. One `fim` is missing, and the indentation shows
 *    that it is that of the `se`.
 *
 * mistake.c then makes the diagnostics, and the corrected tokens are parsed for an editor's use.
 * recover.c runs all this, and runs it again if braces.c finds blocks written in `{ }`.
 */
#pragma once

#include "tools/advice/recovery/recover.h"

/* What will become a diagnostic, or a note of another on the same line. */
typedef struct {
    Span span;
    Phrase phrase;
    Key key;            /* at first, that of the phrase */
    const Phrase *note; /* or NULL */
    EditList edits;
    bool sure;              /* the writer can have meant nothing but these edits */
    bool is_separate_error; /* it is an error of its own, even on a line that has another */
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
    bool ends_in_comment; /* an open comment hides the end of the file */
    uint32_t unmatched;   /* blocks with no end, and `}` with no start */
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
/* A copy of `tokens` as they would be after `edit`. */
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

/* From the scanner's tokens to tokens of TPP. Any TOKEN_INVALID left has been reported already. */
TokenList words_correct(Recovery *recovery, TokenList tokens);
/* If an unclosed or foreign comment starts at `token`, reports it and gives the token after it. */
const Token *comments_skip_wrong(Recovery *recovery, const Token *previous, const Token *token);

/* clauses.c */

/* A clause is what a tidy program has on one line: a simple statement, or a part of a block's
 * frame, such as `se x > 0 então`, `senão` or `fim`.
 */
typedef enum {
    CLAUSE_STATEMENT,
    CLAUSE_HEADER, /* inteiro f(inteiro: a) */
    CLAUSE_SE,     /* se x > 0 então */
    CLAUSE_SENAO,
    CLAUSE_FIM,
    CLAUSE_REPITA,
    CLAUSE_ATE, /* até x > 0 */
} ClauseKind;

typedef struct {
    ClauseKind kind;
    TokenList tokens; /* never empty */
    uint32_t indent;  /* of its line */
    bool starts_line;
    bool parses; /* as it was written, or once corrected */
} Clause;
typedef LIST_OF(Clause) ClauseList;

ClauseList clauses_cut(Recovery *recovery, TokenList tokens);

/* trial.c */

/* What the parser says of one clause. For `f(1 2)`, `wrong` is the `2` and `opener` the `(`. */
typedef struct {
    const Token *first, *last; /* of the clause */
    ClauseKind kind;
    const Token *wrong;  /* NULL if it parses; `last + 1`, not to be read, if it ends too soon */
    TokenKind found;     /* the kind of the wrong token, or TOKEN_NL */
    const Token *opener; /* the innermost bracket that is open there, or NULL */
    TokenSet expected;
    bool too_deep; /* it is past the limit of nesting, and has no wrong token */
} Trial;

Trial trial_run(ClauseKind kind, TokenList tokens);
bool trial_parses_outside_functions(TokenList tokens);
/* The kind of `token`, or TOKEN_NL if it is outside the clause. */
TokenKind trial_kind_at(const Trial *trial, const Token *token);

/* correction.c, statements.c and declarations.c */

/* Reports what is wrong inside `clause`, and corrects its tokens if it can. */
void correct_clause(Recovery *recovery, Clause *clause);
/* Knows one common mistake. If `trial` failed at that mistake, records and returns it, with the
 * edits that correct it if there are any. Otherwise returns NULL.
 */
typedef Mistake *Correction(Recovery *recovery, const Trial *trial);
/* Tries each in order, and returns the first mistake that is recognized. */
Mistake *correct_with_first(Recovery *recovery, const Trial *trial, Correction *const *corrections,
                            size_t count);
Mistake *correct_statement(Recovery *recovery, const Trial *trial);
Mistake *correct_declaration(Recovery *recovery, const Trial *trial);

/* nesting.c */

/* Reports blocks that do not nest, and gives a stream for the parser in which they do. */
TokenList nesting_correct(Recovery *recovery, ClauseList clauses);
