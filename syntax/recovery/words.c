/* The first pass: mistakes that show in a word or a sign, whatever the rest of its line says. */
#include <string.h>

#include "base/similar.h"
#include "base/text.h"
#include "syntax/recovery/foreign.h"
#include "syntax/recovery/recovery.h"

enum { LONGEST_SPELLING = 3 /* tokens */, LONGEST_WORD = 24 /* bytes */ };

typedef struct {
    Recovery *recovery;
    GHashTable *foreign;
    GString *spelling;
    GArray *out;
    Token previous;         /* the last token of `out` */
    TokenSet used_as_names; /* keywords that the file declares as variables */
    bool has_foreign_block, has_program_word;
    const Token *open_do; /* a `faça` that waits for its `enquanto` */
} Words;

static bool is_declared(const Words *words, const Token *token) {
    return token->kind == TOKEN_ID && g_hash_table_contains(words->recovery->declared, token->text);
}

/* The kinds of a token's neighbours on its line, or TOKEN_NL. */
static TokenKind kind_before(const Words *words, const Token *token) {
    return words->previous.line == token->line ? words->previous.kind : TOKEN_NL;
}

static TokenKind kind_after(const Token *token) {
    return token[1].line == token->line && token[1].kind != TOKEN_EOF ? token[1].kind : TOKEN_NL;
}

static bool starts_statement(const Words *words, const Token *token) {
    TokenKind before = kind_before(words, token);
    return before == TOKEN_NL || before == TOKEN_ENTAO || before == TOKEN_SENAO ||
           before == TOKEN_REPITA || before == TOKEN_FIM;
}

static const char *written(Words *words, Span span) {
    return source_excerpt(words->recovery->arena, words->recovery->source, span);
}

static void put(Words *words, Token token) {
    g_array_append_val(words->out, token);
    words->previous = token;
}

static void put_text(Words *words, const char *text, Span span) {
    tokens_append_text(words->recovery, words->out, text, span);
    if (*text)
        words->previous = g_array_index(words->out, Token, words->out->len - 1);
}

/* Foreign spellings */

static bool stands_as(const Words *words, ForeignPlace place, const Token *first,
                      const Token *last) {
    TokenKind before = kind_before(words, first), after = kind_after(last);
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
    case FOREIGN_BLOCK: return starts_statement(words, first) && after != TOKEN_IGUAL;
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
            (token > first && (is_declared(words, first) || is_declared(words, token))))
            break;
        append_simplified(words, token);
        const Foreign *foreign = g_hash_table_lookup(words->foreign, words->spelling->str);
        bool is_tpp = token == first && first->kind != TOKEN_ID && first->kind != TOKEN_INVALID;
        if (!foreign || is_tpp || !stands_as(words, foreign->place, first, token))
            continue;
        /* Even where `e` is a variable, it is none between two values. */
        if (!is_declared(words, first) || foreign->place == FOREIGN_BETWEEN_VALUES) {
            found = foreign;
            *last = token;
        }
    }
    return found;
}

/* A line such as `para i de 1 até 9 faça`. What stands in for it keeps the blocks in step. */
static const Token *mend_line(Words *words, const Foreign *foreign, const Token *first,
                              const Token *last) {
    Recovery *recovery = words->recovery;
    const char *word = written(words, span_join(first->span, last->span));
    while (kind_after(last) != TOKEN_NL && kind_after(last) != TOKEN_FIM &&
           kind_after(last) != TOKEN_OPEN_COMMENT)
        last++;
    Span span = span_join(first->span, last->span);
    if (foreign->message == MSG_SYN_WHILE && words->open_do &&
        line_indent(recovery, words->open_do->line) == line_indent(recovery, first->line)) {
        words->open_do = NULL;
        put_text(words, "até 1", span);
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
        words->open_do = first;
    words->has_foreign_block |= foreign->place == FOREIGN_BLOCK;
    words->has_program_word |= foreign->message == MSG_SYN_PROGRAM_WORD;
    put_text(words, foreign->meant, span);
    return last + 1;
}

/* The operands are the student's own when each is one name or number. */
static void note_remainder(Words *words, Mistake *mistake, const Token *right) {
    bool simple = words->previous.text && right->text && !token_opens_bracket(right[1].kind);
    mistake_note(words->recovery, mistake,
                 PHRASE(MSG_SYN_REMAINDER_NOTE, simple ? words->previous.text : "a",
                        simple ? right->text : "b"));
}

static const Token *mend_foreign(Words *words, const Foreign *foreign, const Token *first,
                                 const Token *last) {
    Recovery *recovery = words->recovery;
    Span span = span_join(first->span, last->span);
    const char *meant = foreign->meant;
    Message message = foreign->message;
    if (message == MSG_SYN_LOOP_END_WORD && words->has_foreign_block) {
        put_text(words, meant, span);
        return last + 1;
    }
    if (message == MSG_SYN_BEGIN && words->has_program_word &&
        line_indent(recovery, first->line) == 0 && words->previous.kind != TOKEN_FECHA_PARENTESE) {
        meant = "inteiro principal()";
        message = MSG_SYN_BEGIN_PROGRAM;
    }
    Mistake *mistake = mistake_add(recovery, span, PHRASE(message, written(words, span), meant));
    if (first->kind == TOKEN_INVALID)
        mistake->key = ERR_LEX_INV_CHAR;
    if (message == MSG_SYN_REMAINDER)
        note_remainder(words, mistake, last + 1);
    if (!meant) {
        put(words, (Token){TOKEN_INVALID, first->line, span, NULL});
        return last + 1;
    }
    mistake_fix(recovery, mistake, *meant ? span : span_to_delete(recovery, span), meant);
    /* `not a = b` and `a // b` group and round otherwise than `!` and `/`. */
    mistake->sure = foreign->place != FOREIGN_BEFORE_VALUE && message != MSG_SYN_QUOTIENT;
    put_text(words, meant, span);
    return last + 1;
}

/* Keywords */

static bool could_be(const Words *words, const Token *token, TokenKind keyword) {
    TokenKind after = kind_after(token);
    if (keyword == TOKEN_ENTAO)
        return token_ends_value(kind_before(words, token));
    if (token_is_type(keyword))
        return after == TOKEN_DOIS_PONTOS || after == TOKEN_ID;
    if (keyword == TOKEN_FIM || keyword == TOKEN_SENAO || keyword == TOKEN_REPITA)
        return after == TOKEN_NL ? kind_before(words, token) == TOKEN_NL ||
                                       token_ends_value(kind_before(words, token))
                                 : starts_statement(words, token) && token_is_keyword(after);
    return starts_statement(words, token) && token_starts_value(after) && after != TOKEN_MENOS;
}

static bool mend_misspelt_keyword(Words *words, const Token *token) {
    if (token->kind != TOKEN_ID || is_declared(words, token))
        return false;
    TokenKind nearest = token_keyword_like(token->text);
    int least = nearest == TOKEN_ID ? SIMILAR_FAR : 0;
    for (TokenKind keyword = TOKEN_SE; token_is_keyword(keyword); keyword++) {
        if (!could_be(words, token, keyword))
            continue;
        int distance = similar_distance(token->text, token_spelling(keyword));
        if (distance < least) {
            least = distance;
            nearest = keyword;
        }
    }
    if (least > 2)
        return false;
    const char *meant = token_spelling(nearest);
    Mistake *mistake = mistake_add(words->recovery, token->span,
                                   PHRASE(MSG_SYN_MISSPELT_KEYWORD, token->text, meant));
    mistake_fix(words->recovery, mistake, token->span, meant);
    mistake->sure = least <= 1;
    put(words, (Token){nearest, token->line, token->span, meant});
    return true;
}

/* `inteiro: início, fim` is one mistake, however many times that `fim` is then used. */
static bool mend_keyword_as_name(Words *words, const Token *token) {
    TokenKind before = kind_before(words, token), after = kind_after(token);
    if (!token_is_keyword(token->kind) || token_is_type(token->kind) ||
        after == TOKEN_ABRE_PARENTESE)
        return false;
    bool declares = words->out->len >= 2 &&
                    (before == TOKEN_VIRGULA ||
                     (before == TOKEN_DOIS_PONTOS &&
                      token_is_type(g_array_index(words->out, Token, words->out->len - 2).kind)));
    bool assigns = after == TOKEN_ATRIBUICAO;
    if (!(words->used_as_names & TOKEN_BIT(token->kind))) {
        if (!declares && !assigns)
            return false;
        mistake_add(words->recovery, token->span, PHRASE(MSG_SYN_KEYWORD_AS_NAME, token->text));
        words->used_as_names |= TOKEN_BIT(token->kind);
    }
    bool is_operand = token_is_binary_operator(before) || token_opens_bracket(before) ||
                      before == TOKEN_ATRIBUICAO || before == TOKEN_SE || before == TOKEN_ATE ||
                      after == TOKEN_ABRE_COLCHETE;
    if (declares || assigns || is_operand)
        put(words, (Token){TOKEN_ID, token->line, token->span, token->text});
    return declares || assigns || is_operand;
}

/* Other characters */

static Phrase describe_invalid(Words *words, Span span) {
    gunichar character = g_utf8_get_char(words->recovery->source->text + span.start);
    if (g_utf8_strchr("\"'“”‘’", -1, character))
        return PHRASE(MSG_SYN_TEXT);
    if (character == '}')
        return PHRASE(MSG_SYN_STRAY_BRACE);
    const char *code = arena_printf(words->recovery->arena, "U+%04X", character);
    if (!g_unichar_isgraph(character) || g_unichar_isspace(character) ||
        text_visible(character) != character)
        return PHRASE(MSG_SYN_INVISIBLE_CHARACTER, code);
    return PHRASE(MSG_SYN_INVALID_CHARACTER, written(words, span));
}

static const Token *mend_invalid(Words *words, const Token *first) {
    Recovery *recovery = words->recovery;
    Phrase phrase = describe_invalid(words, first->span);
    const Token *last = first;
    if (phrase.message == MSG_SYN_INVALID_CHARACTER) {
        while (last[1].kind == TOKEN_INVALID && last[1].span.start == last->span.end)
            last++;
        phrase.arguments[0] = written(words, span_join(first->span, last->span));
    }
    Span span = span_join(first->span, last->span);
    Mistake *mistake = mistake_add(recovery, span, phrase);
    mistake->stands_alone = phrase.message == MSG_SYN_INVALID_CHARACTER;
    recovery->unmatched += phrase.message == MSG_SYN_STRAY_BRACE;
    if (phrase.message == MSG_SYN_TEXT)
        mistake_note(recovery, mistake, PHRASE(MSG_SYN_TEXT_NOTE));
    if (phrase.message == MSG_SYN_INVISIBLE_CHARACTER)
        mistake_fix(recovery, mistake, span,
                    g_unichar_isspace(g_utf8_get_char(recovery->source->text + span.start)) ? " "
                                                                                            : "");
    else
        put(words, (Token){TOKEN_INVALID, first->line, span, NULL});
    return last + 1;
}

/* Mends what starts at `token`, and gives the token after it. */
static const Token *mend_next(Words *words, const Token *token) {
    const Token *last = token;
    const Token *next = comments_skip_wrong(words->recovery, &words->previous, token);
    if (next)
        return next;
    const Foreign *foreign = find_foreign(words, token, &last);
    if (foreign && foreign->place >= FOREIGN_LINE)
        return mend_line(words, foreign, token, last);
    if (foreign)
        return mend_foreign(words, foreign, token, last);
    if (token->kind == TOKEN_INVALID)
        return mend_invalid(words, token);
    if (!mend_keyword_as_name(words, token) && !mend_misspelt_keyword(words, token))
        put(words, *token);
    return token + 1;
}

static TokenList without_comments(Arena *arena, TokenList tokens) {
    GArray *code = g_array_sized_new(FALSE, FALSE, sizeof(Token), tokens.count + 1);
    for (uint32_t i = 0; i < tokens.count; i++)
        if (tokens.items[i].kind != TOKEN_COMMENT)
            g_array_append_val(code, tokens.items[i]);
    return token_list_adopt(arena, code);
}

TokenList words_mend(Recovery *recovery, TokenList tokens) {
    g_autoptr(GHashTable) foreign = foreign_table_new();
    g_autoptr(GString) spelling = g_string_new(NULL);
    Words words = {.recovery = recovery,
                   .foreign = foreign,
                   .spelling = spelling,
                   .out = g_array_new(FALSE, FALSE, sizeof(Token))};
    const Token *token = without_comments(recovery->arena, tokens).items;
    while (token->kind != TOKEN_EOF)
        token = mend_next(&words, token);
    put(&words, *token);
    return token_list_adopt(recovery->arena, words.out);
}
