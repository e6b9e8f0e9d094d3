/* Finding the spellings of foreign.c in a file, and putting TPP's in their place. */
#include "tools/advice/recovery/foreign.h"
#include "tools/advice/recovery/messages.def"
#include "tools/advice/recovery/words.h"

enum { LONGEST_SPELLING = 3 /* tokens */, LONGEST_WORD = 24 /* bytes */ };

static bool stands_as(const Words *words, ForeignPlace place, const Token *first,
                      const Token *last) {
    TokenKind before = word_before(words, first), after = word_after(last);
    bool word_follows = after == TOKEN_ID || token_is_type(after);
    switch (place) {
    case FOREIGN_ANYWHERE: return true;
    case FOREIGN_BETWEEN_VALUES: return token_ends_value(before) && token_starts_value(after);
    case FOREIGN_BEFORE_VALUE: return !token_ends_value(before) && token_starts_value(after);
    case FOREIGN_AS_TYPE:
        return word_follows || after == TOKEN_DOIS_PONTOS || before == TOKEN_DOIS_PONTOS ||
               (after == TOKEN_ABRE_COLCHETE && last[2].kind == TOKEN_FECHA_COLCHETE);
    case FOREIGN_AS_QUALIFIER: return word_follows || (before == TOKEN_NL && after == TOKEN_NL);
    case FOREIGN_AS_END:
        return after == TOKEN_NL || after == TOKEN_INVALID ||
               (first == last && !token_is_binary_operator(after));
    case FOREIGN_AS_COMMAND:
    case FOREIGN_LINE:
    case FOREIGN_BLOCK: return word_starts_statement(words, first) && after != TOKEN_IGUAL;
    }
    return false;
}

static void append_simplified(Words *words, const Token *token) {
    const char *text = words->recovery->source->text + token->span.start;
    if (!token->text) {
        g_string_append_len(words->spelling, text, token->span.end - token->span.start);
    } else if (g_str_is_ascii(token->text)) {
        g_string_append(words->spelling, token->text);
    } else {
        g_autofree char *ascii = g_str_to_ascii(token->text, "C");
        g_string_append(words->spelling, ascii);
    }
    g_string_ascii_down(words->spelling);
}

/* The longest foreign spelling that starts at `first`, and its last token. */
static const Foreign *find_foreign(Words *words, const Token *first, const Token **last) {
    const Foreign *found = NULL;
    g_string_truncate(words->spelling, 0);
    for (const Token *token = first; token < first + LONGEST_SPELLING; token++) {
        if (token->kind == TOKEN_EOF || token->line != first->line ||
            token->span.end - token->span.start > LONGEST_WORD ||
            (token > first && (word_is_declared(words, first) || word_is_declared(words, token))))
            break;
        append_simplified(words, token);
        const Foreign *foreign = g_hash_table_lookup(words->foreign, words->spelling->str);
        bool is_tpp = token == first && first->kind != TOKEN_ID && first->kind != TOKEN_INVALID;
        if (!foreign || is_tpp || !stands_as(words, foreign->place, first, token))
            continue;
        /* Between two values `e` means "and", even in a file that has a variable `e`. */
        if (!word_is_declared(words, first) || foreign->place == FOREIGN_BETWEEN_VALUES) {
            found = foreign;
            *last = token;
        }
    }
    return found;
}

/* Whether the `enquanto` at `word` ends a loop, as in C's `do … while`, and does not begin one: it
 * is indented as the open loop is, just after its body.
 */
static bool ends_open_loop(const Words *words, const Token *word) {
    if (!words->open_loop)
        return false;
    uint32_t indent = line_indent(words->recovery, word->line);
    return line_indent(words->recovery, words->open_loop->line) == indent &&
           (words->open_loop->kind != TOKEN_REPITA ||
            line_indent(words->recovery, words->previous.line) > indent);
}

/* A line such as `para i de 1 até 9 faça` is reported whole. It is replaced by `se 1 então`, or the
 * like, so that the `fim` of its block still has something to close.
 */
static const Token *correct_line(Words *words, const Foreign *foreign, const Token *first,
                                 const Token *last) {
    Recovery *recovery = words->recovery;
    const char *word = words_written(words, span_join(first->span, last->span));
    while (word_after(last) != TOKEN_NL && word_after(last) != TOKEN_FIM &&
           word_after(last) != TOKEN_OPEN_COMMENT)
        last++;
    Span span = span_join(first->span, last->span);
    if (foreign->message == MSG_SYN_WHILE && ends_open_loop(words, first)) {
        if (words->open_loop->kind == TOKEN_REPITA)
            mistake_add(recovery, span, PHRASE(MSG_SYN_WHILE_FOR_ATE, word));
        words->open_loop = NULL;
        words_put_text(words, "até 1", span);
        return last + 1;
    }
    if (foreign->message != MSG_SYN_CASE || !words->has_foreign_block) {
        Mistake *mistake = mistake_add(recovery, span, PHRASE(foreign->message, word));
        if (foreign->message == MSG_SYN_WHILE)
            mistake_note(recovery, mistake, PHRASE(MSG_SYN_WHILE_NOTE));
        if (foreign->message == MSG_SYN_FOR)
            mistake_note(recovery, mistake, PHRASE(MSG_SYN_FOR_NOTE));
    }
    if (foreign->message == MSG_SYN_DO)
        words->open_loop = first;
    words->has_foreign_block |= foreign->place == FOREIGN_BLOCK;
    words->has_program_word |= foreign->message == MSG_SYN_PROGRAM_WORD;
    words_put_text(words, foreign->meant, span);
    return last + 1;
}

/* Shows how to write a remainder: with the student's operands if each is one name or number, and
 * otherwise with `a` and `b`.
 */
static void note_remainder(Words *words, Mistake *mistake, const Token *right) {
    bool simple = words->previous.text && right->text && !token_opens_bracket(right[1].kind);
    mistake_note(words->recovery, mistake,
                 PHRASE(MSG_SYN_REMAINDER_NOTE, simple ? words->previous.text : "a",
                        simple ? right->text : "b"));
}

static const Token *correct_word(Words *words, const Foreign *foreign, const Token *first,
                                 const Token *last) {
    Recovery *recovery = words->recovery;
    Span span = span_join(first->span, last->span);
    const char *meant = foreign->meant;
    Message message = foreign->message;
    if (message == MSG_SYN_LOOP_END_WORD && words->has_foreign_block) {
        words_put_text(words, meant, span);
        return last + 1;
    }
    if (message == MSG_SYN_BEGIN && words->has_program_word &&
        line_indent(recovery, first->line) == 0 && words->previous.kind != TOKEN_FECHA_PARENTESE) {
        meant = "inteiro principal()";
        message = MSG_SYN_BEGIN_PROGRAM;
    }
    Mistake *mistake =
        mistake_add(recovery, span, PHRASE(message, words_written(words, span), meant));
    if (first->kind == TOKEN_INVALID)
        mistake->key = ERR_LEX_INV_CHAR;
    if (message == MSG_SYN_REMAINDER)
        note_remainder(words, mistake, last + 1);
    if (!meant) {
        words_put(words, (Token){TOKEN_INVALID, first->line, span, NULL});
        return last + 1;
    }
    mistake_fix(recovery, mistake, *meant ? span : span_to_delete(recovery, span), meant);
    /* Some edits may change the meaning, and so are only suggested: `!a = b` negates only `a`, `/`
     * does not round as `//` does, and `x = 1 || 2` does not compare `x` with 2.
     */
    bool before_lone_number = foreign->place == FOREIGN_BETWEEN_VALUES &&
                              message == MSG_SYN_SPELLING && token_is_number(last[1].kind) &&
                              !token_is_binary_operator(last[2].kind);
    mistake->sure = foreign->place != FOREIGN_BEFORE_VALUE && message != MSG_SYN_QUOTIENT &&
                    !before_lone_number;
    words_put_text(words, meant, span);
    return last + 1;
}

const Token *correct_foreign_spelling(Words *words, const Token *token) {
    const Token *last = token;
    const Foreign *foreign = find_foreign(words, token, &last);
    if (!foreign)
        return NULL;
    return foreign->place >= FOREIGN_LINE ? correct_line(words, foreign, token, last)
                                          : correct_word(words, foreign, token, last);
}
