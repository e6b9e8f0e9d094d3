/* Corrections for statements written as in another language, or as in mathematics. Each looks at
 * the tokens around the one that the parser refused. Above each is the mistake that it knows.
 */
#include "tools/advice/recovery/messages.def"
#include "tools/advice/recovery/recovery.h"

static bool is_arithmetic(TokenKind kind) {
    return kind >= TOKEN_MAIS && kind <= TOKEN_DIVIDE;
}

static bool touches_next(const Token *token) {
    return token->span.end == token[1].span.start;
}

static bool is_variable(const Token *first, const Token *last) {
    int brackets = 0;
    for (const Token *token = first + 1; token <= last; token++) {
        if (brackets == 0 && token->kind != TOKEN_ABRE_COLCHETE)
            return false;
        brackets += token_opens_bracket(token->kind) - token_closes_bracket(token->kind);
    }
    return first <= last && first->kind == TOKEN_ID && brackets == 0;
}

/* Writing a target twice would repeat any call in its indices. */
static bool has_call(const Token *first, const Token *last) {
    for (; first < last; first++)
        if (first->kind == TOKEN_ID && first[1].kind == TOKEN_ABRE_PARENTESE)
            return true;
    return false;
}

static Mistake *rewrite_update(Recovery *recovery, const Trial *trial, const Token *sign,
                               const Token *first, const Token *last, const char *operand) {
    const char *target = tokens_text(recovery, first, last);
    const char *update = arena_printf(recovery->arena, "%s := %s %s %s", target, target,
                                      token_spelling(sign->kind), operand);
    Mistake *mistake =
        mistake_add(recovery, span_join(sign->span, sign[1].span),
                    PHRASE(MSG_SYN_UPDATE, tokens_text(recovery, sign, sign + 1), update));
    mistake_fix(recovery, mistake, span_join(trial->first->span, trial->last->span), update);
    mistake->sure = !has_call(first, last);
    return mistake;
}

/* x += 1 */
static Mistake *correct_compound_assignment(Recovery *recovery, const Trial *trial) {
    const Token *sign = trial->wrong - 1;
    if ((trial->found != TOKEN_IGUAL && trial->found != TOKEN_ATRIBUICAO) ||
        !is_arithmetic(trial_kind_at(trial, sign)) || !is_variable(trial->first, sign - 1) ||
        trial->wrong == trial->last)
        return NULL;
    const char *operand = tokens_text(recovery, trial->wrong + 1, trial->last);
    if (trial->wrong + 1 < trial->last && !is_variable(trial->wrong + 1, trial->last))
        operand = arena_printf(recovery->arena, "(%s)", operand);
    return rewrite_update(recovery, trial, sign, trial->first, sign - 1, operand);
}

static bool is_increment(const Trial *trial, const Token *sign) {
    TokenKind kind = trial_kind_at(trial, sign);
    return (kind == TOKEN_MAIS || kind == TOKEN_MENOS) && trial_kind_at(trial, sign + 1) == kind &&
           touches_next(sign);
}

/* x++, --x, and the same inside an expression */
static Mistake *correct_increment(Recovery *recovery, const Trial *trial) {
    const Token *first = trial->first, *last = trial->last;
    if (is_increment(trial, last - 1) && is_variable(first, last - 2))
        return rewrite_update(recovery, trial, last - 1, first, last - 2, "1");
    if (is_increment(trial, first) && is_variable(first + 2, last))
        return rewrite_update(recovery, trial, first, first + 2, last, "1");
    const Token *sign = trial->wrong - 2;
    if (!is_increment(trial, sign) || trial_kind_at(trial, sign - 1) != TOKEN_ID)
        return NULL;
    return mistake_add(recovery, span_join(sign->span, sign[1].span),
                       PHRASE(MSG_SYN_INNER_INCREMENT, tokens_text(recovery, sign, sign + 1),
                              sign[-1].text, token_spelling(sign->kind)));
}

/* - -a, !!a */
static Mistake *correct_two_prefixes(Recovery *recovery, const Trial *trial) {
    const TokenSet prefixes = TOKEN_BIT(TOKEN_MAIS) | TOKEN_BIT(TOKEN_MENOS) | TOKEN_BIT(TOKEN_NAO);
    const Token *wrong = trial->wrong;
    if (!(prefixes & TOKEN_BIT(trial->found)) ||
        !(prefixes & TOKEN_BIT(trial_kind_at(trial, wrong - 1))))
        return NULL;
    return mistake_add(
        recovery, span_join(wrong[-1].span, wrong->span),
        PHRASE(MSG_SYN_TWO_PREFIXES, token_spelling(wrong[-1].kind), token_spelling(wrong->kind)));
}

/* se x > 2,5 então */
static Mistake *correct_decimal_comma(Recovery *recovery, const Trial *trial) {
    const Token *comma = trial->wrong;
    if (trial->found != TOKEN_VIRGULA || trial_kind_at(trial, comma - 1) != TOKEN_NUM_INTEIRO ||
        trial_kind_at(trial, comma + 1) != TOKEN_NUM_INTEIRO || !touches_next(comma - 1) ||
        !touches_next(comma) || (trial->opener && trial->opener->kind == TOKEN_ABRE_COLCHETE))
        return NULL;
    const char *number = arena_printf(recovery->arena, "%s.%s", comma[-1].text, comma[1].text);
    Span span = span_join(comma[-1].span, comma[1].span);
    Mistake *mistake = mistake_add(recovery, span, PHRASE(MSG_SYN_DECIMAL_COMMA, number));
    mistake_fix(recovery, mistake, span, number);
    mistake->sure = !trial->opener; /* `escreva(2,5)` may be two numbers */
    return mistake;
}

static Span comma_and_space(const Token *comma) {
    bool has_space = comma[1].line == comma->line && comma[1].span.start == comma->span.end + 1;
    return (Span){comma->span.start, comma->span.end + has_space};
}

/* M[i, j] */
static Mistake *correct_comma_between_indices(Recovery *recovery, const Trial *trial) {
    if (trial->found != TOKEN_VIRGULA || !trial->opener || trial->wrong == trial->last ||
        trial->opener->kind != TOKEN_ABRE_COLCHETE || !token_ends_value(trial->wrong[-1].kind))
        return NULL;
    Mistake *mistake = mistake_add(recovery, trial->wrong->span, PHRASE(MSG_SYN_INDEX_COMMA));
    mistake_fix(recovery, mistake, comma_and_space(trial->wrong), "][");
    return mistake;
}

/* escreva(a, b), leia(a, b) */
static Mistake *correct_several_arguments(Recovery *recovery, const Trial *trial) {
    TokenKind command = trial->opener ? trial_kind_at(trial, trial->opener - 1) : TOKEN_NL;
    if (trial->found != TOKEN_VIRGULA || (command != TOKEN_ESCREVA && command != TOKEN_LEIA) ||
        !token_starts_value(trial_kind_at(trial, trial->wrong + 1)) ||
        !token_ends_value(trial->wrong[-1].kind))
        return NULL;
    Message message = command == TOKEN_LEIA ? MSG_SYN_LEIA_OF_SEVERAL : MSG_SYN_ESCREVA_OF_SEVERAL;
    Mistake *mistake = mistake_add(recovery, trial->wrong->span, PHRASE(message));
    const char *line = new_line_like(recovery, trial->first->line, token_spelling(command));
    mistake_fix(recovery, mistake, comma_and_space(trial->wrong),
                arena_printf(recovery->arena, ")%s(", line));
    return mistake;
}

/* escreva x, retorna (a + b) / 2, retorna() */
static Mistake *correct_command(Recovery *recovery, const Trial *trial) {
    const Token *command = trial->first, *value = command + 1;
    if (command->kind < TOKEN_LEIA || command->kind > TOKEN_RETORNA)
        return NULL;
    const char *word = token_spelling(command->kind);
    Span whole = span_join(command->span, trial->last->span);
    if (command == trial->last ||
        (trial->found == TOKEN_FECHA_PARENTESE && trial->wrong == value + 1)) {
        static const Message EMPTY[] = {MSG_SYN_LEIA_OF_NOTHING, MSG_SYN_ESCREVA_OF_NOTHING,
                                        MSG_SYN_RETORNA_OF_NOTHING};
        return mistake_add(recovery, whole, PHRASE(EMPTY[command->kind - TOKEN_LEIA]));
    }
    bool goes_on = !trial->opener && token_is_binary_operator(trial->found) && trial->wrong > value;
    if (!goes_on && (trial->wrong != value || !token_starts_value(value->kind)))
        return NULL;
    const char *meant =
        arena_printf(recovery->arena, "%s(%s)", word, tokens_text(recovery, value, trial->last));
    Mistake *mistake = mistake_add(recovery, whole, PHRASE(MSG_SYN_NEEDS_PARENTHESES, word, meant));
    mistake->key = command->kind == TOKEN_LEIA ? ERR_SYN_LEIA : mistake->key;
    bool only_a_space = value->span.start == command->span.end + 1;
    mistake_fix(recovery, mistake,
                only_a_space ? (Span){command->span.end, value->span.start}
                             : span_at(command->span.end),
                "(");
    mistake_fix(recovery, mistake, span_at(trial->last->span.end), ")");
    return mistake;
}

/* leia(5), leia(x + 1), x := leia() */
static Mistake *correct_leia(Recovery *recovery, const Trial *trial) {
    const Token *first = trial->first, *last = trial->last;
    if (trial->found == TOKEN_LEIA && is_variable(first, trial->wrong - 2)) {
        const char *meant = arena_printf(recovery->arena, "leia(%s)",
                                         tokens_text(recovery, first, trial->wrong - 2));
        Mistake *mistake =
            mistake_add(recovery, trial->wrong->span, PHRASE(MSG_SYN_LEIA_AS_VALUE, meant));
        if (last <= trial->wrong + 2)
            mistake_fix(recovery, mistake, span_join(first->span, last->span), meant);
        return mistake;
    }
    if (first->kind != TOKEN_LEIA || trial->opener != first + 1 ||
        last->kind != TOKEN_FECHA_PARENTESE || trial->wrong >= last)
        return NULL;
    return mistake_add(recovery, span_join(first[2].span, last[-1].span),
                       PHRASE(MSG_SYN_LEIA_OF_VALUE, tokens_text(recovery, first + 2, last - 1)));
}

/* se x := 1 então */
static Mistake *correct_assignment_as_value(Recovery *recovery, const Trial *trial) {
    bool in_condition = trial->kind == CLAUSE_SE || trial->kind == CLAUSE_ATE;
    bool in_brackets = trial->opener && token_closes_bracket(trial->last->kind) &&
                       trial->opener->kind == TOKEN_ABRE_PARENTESE;
    if (trial->found != TOKEN_ATRIBUICAO || !(in_condition || in_brackets))
        return NULL;
    if (!in_condition)
        return mistake_add(recovery, trial->wrong->span, PHRASE(MSG_SYN_INNER_ASSIGNMENT));
    Mistake *mistake =
        mistake_add(recovery, trial->wrong->span, PHRASE(MSG_SYN_ASSIGNMENT_IN_CONDITION));
    mistake_fix(recovery, mistake, trial->wrong->span, "=");
    return mistake;
}

/* se x > 0, with nothing after it, or with `:` or `faça`; and `x > 0 então` */
static Mistake *correct_se(Recovery *recovery, const Trial *trial) {
    const Token *wrong = trial->wrong;
    if (trial->kind == CLAUSE_SE && wrong == trial->first) {
        Mistake *mistake = mistake_add(recovery, span_join(wrong->span, trial->last->span),
                                       PHRASE(MSG_SYN_ENTAO_WITHOUT_SE));
        mistake_suggest(recovery, mistake, span_at(wrong->span.start), "se ");
        return mistake;
    }
    bool replaces_entao =
        wrong == trial->last &&
        (wrong->kind == TOKEN_DOIS_PONTOS || wrong->kind == TOKEN_VIRGULA ||
         (wrong->kind == TOKEN_ID && !g_hash_table_contains(recovery->declared, wrong->text)));
    if (!(trial->expected & TOKEN_BIT(TOKEN_ENTAO)) ||
        (trial->found != TOKEN_NL && !replaces_entao))
        return NULL;
    Span span = {wrong[-1].span.end, trial->last->span.end};
    const char *condition = tokens_text(recovery, trial->first + 1, wrong - 1);
    Mistake *mistake = mistake_add(recovery, replaces_entao ? wrong->span : span,
                                   PHRASE(MSG_SYN_MISSING_ENTAO, condition));
    mistake_fix(recovery, mistake, span, " então");
    return mistake;
}

/* 2x, 2(a + b), (a)(b) */
static Mistake *correct_product(Recovery *recovery, const Trial *trial) {
    const Token *left = trial->wrong - 1;
    TokenKind kind = trial_kind_at(trial, left);
    if (!(trial->expected & TOKEN_BIT(TOKEN_VEZES)) ||
        (trial->found != TOKEN_ID && trial->found != TOKEN_ABRE_PARENTESE) ||
        (!token_is_number(kind) && kind != TOKEN_FECHA_PARENTESE) || !touches_next(left))
        return NULL;
    Mistake *mistake = mistake_add(recovery, span_join(left->span, left[1].span),
                                   PHRASE(MSG_SYN_PRODUCT, tokens_text(recovery, left, left),
                                          tokens_text(recovery, left + 1, left + 1)));
    mistake_suggest(recovery, mistake, span_at(left->span.end), " * ");
    return mistake;
}

/* inteiro(x), (flutuante) x */
static Mistake *correct_cast(Recovery *recovery, const Trial *trial) {
    TokenKind after = trial_kind_at(trial, trial->wrong + 1);
    if (!token_is_type(trial->found) || !(trial->expected & TOKEN_BIT(TOKEN_NUM_INTEIRO)) ||
        (after != TOKEN_ABRE_PARENTESE && after != TOKEN_FECHA_PARENTESE))
        return NULL;
    return mistake_add(
        recovery, trial->wrong->span,
        PHRASE(trial->found == TOKEN_INTEIRO ? MSG_SYN_CAST_TO_INTEGER : MSG_SYN_CAST_TO_REAL));
}

/* y := f(inteiro: x) */
static Mistake *correct_type_in_call(Recovery *recovery, const Trial *trial) {
    if (!token_is_type(trial->found) || !trial->opener || trial->kind == CLAUSE_HEADER ||
        trial_kind_at(trial, trial->wrong + 1) != TOKEN_DOIS_PONTOS)
        return NULL;
    Span span = span_join(trial->wrong->span, trial->wrong[1].span);
    Mistake *mistake = mistake_add(recovery, span, PHRASE(MSG_SYN_TYPE_IN_CALL));
    mistake_fix(recovery, mistake, span_to_delete(recovery, span), "");
    return mistake;
}

/* v := [1, 2], 2 * [a + b] */
static Mistake *correct_square_brackets(Recovery *recovery, const Trial *trial) {
    if (trial->found != TOKEN_ABRE_COLCHETE || !(trial->expected & TOKEN_BIT(TOKEN_NUM_INTEIRO)))
        return NULL;
    return mistake_add(recovery, trial->wrong->span, PHRASE(MSG_SYN_SQUARE_BRACKETS));
}

/* se x > 0 && < 9 então */
static Mistake *correct_half_comparison(Recovery *recovery, const Trial *trial) {
    TokenKind before = trial_kind_at(trial, trial->wrong - 1);
    if ((before != TOKEN_E && before != TOKEN_OU) || trial->found < TOKEN_MENOR ||
        trial->found > TOKEN_MAIOR_IGUAL)
        return NULL;
    Mistake *mistake = mistake_add(recovery, trial->wrong->span,
                                   PHRASE(MSG_SYN_HALF_COMPARISON, token_spelling(trial->found)));
    const Token *subject = trial->wrong - 4;
    if (trial_kind_at(trial, subject) == TOKEN_ID)
        mistake_suggest(recovery, mistake, span_at(trial->wrong->span.start),
                        arena_printf(recovery->arena, "%s ", subject->text));
    return mistake;
}

Mistake *correct_statement(Recovery *recovery, const Trial *trial) {
    static Correction *const CORRECTIONS[] = {
        correct_compound_assignment,
        correct_increment,
        correct_two_prefixes,
        correct_decimal_comma,
        correct_comma_between_indices,
        correct_several_arguments,
        correct_command,
        correct_leia,
        correct_assignment_as_value,
        correct_se,
        correct_product,
        correct_cast,
        correct_type_in_call,
        correct_square_brackets,
        correct_half_comparison,
    };
    return correct_with_first(recovery, trial, CORRECTIONS, G_N_ELEMENTS(CORRECTIONS));
}
