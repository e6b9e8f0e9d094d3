/* The third pass: pairing each block with its end.
 *
 * When a `se` loses its `fim` it takes the next one, and so on outwards, until the parser finds the
 * function unclosed at the end of the file. The indentation knows better. But it is only a habit,
 * so it is asked only when a count shows that the function lacks an end, or has one too many.
 */
#include "tools/advice/recovery/messages.def"
#include "tools/advice/recovery/recovery.h"

typedef struct {
    const Piece *head;
    bool has_senao;
    bool is_chained; /* the `se` of a `senão se` */
} Block;

typedef struct {
    Recovery *recovery;
    const Piece *end;
    GArray *open; /* of Block, the innermost last */
    uint32_t open_loops;
    int missing_fim, missing_ate; /* up to the next function; negative if there are too many */
    bool outside;                 /* the last statements were outside any function */
    GArray *stream;
} Nesting;

static Block *innermost(const Nesting *nesting) {
    guint depth = nesting->open->len;
    return depth ? &g_array_index(nesting->open, Block, depth - 1) : NULL;
}

static Span span_of(const Piece *piece) {
    return span_join(piece->tokens.items[0].span, last_of(piece->tokens)->span);
}

static const char *name_of(const Piece *header) {
    for (uint32_t i = 0; i < header->tokens.count; i++)
        if (header->tokens.items[i].kind == TOKEN_ID)
            return header->tokens.items[i].text;
    return "?";
}

static Mistake *add(Nesting *nesting, Span span, Phrase phrase) {
    Mistake *mistake = mistake_add(nesting->recovery, span, phrase);
    mistake->stands_alone = true;
    return mistake;
}

/* The stream. What could not be mended is left out, or has a harmless stand-in. */

static void put(Nesting *nesting, TokenKind kind, Span span, const char *text) {
    if (!nesting->outside)
        g_array_append_val(nesting->stream, ((Token){kind, 0, span, text}));
}

static void put_piece(Nesting *nesting, const Piece *piece) {
    if (!nesting->outside)
        g_array_append_vals(nesting->stream, piece->tokens.items, piece->tokens.count);
}

static void put_head(Nesting *nesting, const Piece *head, bool is_function) {
    Span span = span_of(head);
    if (head->parses && is_function == (head->kind == PIECE_HEADER)) {
        put_piece(nesting, head);
    } else if (is_function) {
        put(nesting, TOKEN_ID, span, name_of(head));
        put(nesting, TOKEN_ABRE_PARENTESE, span, NULL);
        put(nesting, TOKEN_FECHA_PARENTESE, span, NULL);
    } else {
        put(nesting, TOKEN_SE, span, NULL);
        put(nesting, TOKEN_NUM_INTEIRO, span, "1");
        put(nesting, TOKEN_ENTAO, span, NULL);
    }
    if (is_function)
        put(nesting, TOKEN_NL, span_at(span.end), NULL);
}

static void open_block(Nesting *nesting, const Piece *head) {
    put_head(nesting, head, head->kind == PIECE_HEADER && !innermost(nesting));
    bool is_chained = head->kind == PIECE_SE && !head->starts_line && head[-1].kind == PIECE_SENAO;
    g_array_append_val(nesting->open, ((Block){head, false, is_chained && innermost(nesting)}));
    nesting->open_loops += head->kind == PIECE_REPITA;
}

/* `ate` is the piece that ends a loop, or NULL. */
static void close_block(Nesting *nesting, Span span, const Piece *ate) {
    bool is_loop = innermost(nesting)->head->kind == PIECE_REPITA;
    if (is_loop && ate && ate->parses) {
        put_piece(nesting, ate);
    } else {
        put(nesting, is_loop ? TOKEN_ATE : TOKEN_FIM, span, NULL);
        if (is_loop)
            put(nesting, TOKEN_NUM_INTEIRO, span, "1");
    }
    put(nesting, TOKEN_NL, span_at(span.end), NULL);
    nesting->open_loops -= is_loop;
    g_array_set_size(nesting->open, nesting->open->len - 1);
}

/* Blocks that lack their end */

/* The last piece that the indentation puts inside the block of `head`, which ends by `limit`. */
static const Piece *last_inside(const Piece *head, const Piece *limit) {
    const Piece *next = head + 1;
    while (next < limit && (!next->starts_line || next->indent > head->indent ||
                            (next->kind == PIECE_SENAO && next->indent == head->indent)))
        next++;
    return next == head + 1 && head->kind == PIECE_HEADER ? limit - 1 : next - 1;
}

static Phrase describe_unclosed(const Nesting *nesting, const Block *block, const Piece *limit) {
    if (block->head->kind == PIECE_REPITA)
        return PHRASE(MSG_SYN_OPEN_REPITA);
    if (block->head->kind == PIECE_SE)
        return PHRASE(block->is_chained ? MSG_SYN_OPEN_SENAO_SE : MSG_SYN_OPEN_SE);
    return PHRASE(limit == nesting->end ? MSG_SYN_OPEN_FUNCTION_AT_END : MSG_SYN_OPEN_FUNCTION,
                  name_of(block->head));
}

static void report_unclosed(Nesting *nesting, const Block *block, const Piece *limit, int ends) {
    Recovery *recovery = nesting->recovery;
    const Piece *head = block->head;
    const Token *word = head->tokens.items;
    recovery->unmatched++;
    Mistake *mistake = add(nesting, head->kind == PIECE_HEADER ? span_of(head) : word->span,
                           describe_unclosed(nesting, block, limit));
    if (head->kind == PIECE_REPITA) {
        mistake_note(recovery, mistake, PHRASE(MSG_SYN_ATE_NOTE));
        return;
    }
    uint32_t line = last_of(last_inside(head, limit)->tokens)->line;
    Span place = span_at(source_line(recovery->source, line).end);
    for (int i = 0; i < ends; i++)
        mistake_suggest(recovery, mistake, place, new_line_like(recovery, word->line, "fim"));
}

/* Gives up on the innermost block, before `limit`. A chain of `senão se` is one mistake, and so is
 * left with only its first `se` open.
 */
static void abandon(Nesting *nesting, const Piece *limit) {
    Block block;
    Span span = span_at(span_of(limit - 1).end);
    int ends = 0;
    do {
        block = *innermost(nesting);
        close_block(nesting, span, NULL);
        ends++;
    } while (block.is_chained && innermost(nesting)->is_chained && nesting->missing_fim > ends);
    *(block.head->kind == PIECE_REPITA ? &nesting->missing_ate : &nesting->missing_fim) -= ends;
    if (limit < nesting->end || !nesting->recovery->cut_short)
        report_unclosed(nesting, &block, limit, ends);
}

/* Whether `closer` is laid out as the end of some block around the innermost. */
static bool belongs_further_out(const Nesting *nesting, const Piece *closer) {
    const Block *block = innermost(nesting);
    int missing = block->head->kind == PIECE_REPITA ? nesting->missing_ate : nesting->missing_fim;
    if (missing <= 0 || nesting->open->len == 1 || !closer->starts_line)
        return false;
    if (closer->indent < block->head->indent)
        return true;
    bool another_follows = closer + 1 < nesting->end && closer[1].kind == PIECE_FIM &&
                           closer[1].indent >= closer->indent;
    return block->is_chained && closer->kind == PIECE_FIM &&
           closer->indent == block->head->indent && !another_follows;
}

static void abandon_inner_blocks(Nesting *nesting, const Piece *closer) {
    while (innermost(nesting) && belongs_further_out(nesting, closer))
        abandon(nesting, closer);
}

/* Ends that lack their block */

static void report_extra_fim(Nesting *nesting, const Piece *fim, Message message) {
    Recovery *recovery = nesting->recovery;
    nesting->missing_fim++;
    if (recovery->source->text[span_of(fim).start] == '}') /* reported with its `{` */
        return;
    Mistake *mistake = add(nesting, span_of(fim), PHRASE(message));
    if (message != MSG_SYN_CONDITION_FIRST)
        mistake_suggest(recovery, mistake, span_to_delete(recovery, span_of(fim)), "");
}

/* `repita até x > 0`, with its body below it and then this `fim`. */
static bool follows_condition_first(const Block *block, const Piece *fim) {
    const Piece *head = fim - 1;
    while (head > block->head && (head->indent > fim->indent || !head->starts_line))
        head--;
    return head->kind == PIECE_REPITA && head[1].kind == PIECE_ATE && head + 2 < fim;
}

static bool is_before_its_senao(const Nesting *nesting, const Piece *fim) {
    const Block *block = innermost(nesting);
    return nesting->missing_fim < 0 && fim + 1 < nesting->end && fim[1].kind == PIECE_SENAO &&
           block->head->kind == PIECE_SE && !block->has_senao &&
           fim[1].indent >= block->head->indent;
}

/* An `até` too few and a `fim` too many are one mistake: this `fim` was meant to end the loop. */
static void close_loop_with_fim(Nesting *nesting, const Piece *fim) {
    Recovery *recovery = nesting->recovery;
    const Token *repita = innermost(nesting)->head->tokens.items;
    const char *line = phrase_number(recovery->arena, repita->line);
    Mistake *mistake = add(nesting, span_of(fim), PHRASE(MSG_SYN_FIM_OF_REPITA, line));
    mistake_note(recovery, mistake, PHRASE(MSG_SYN_ATE_NOTE));
    nesting->missing_ate--;
    nesting->missing_fim++;
    close_block(nesting, span_of(fim), NULL);
}

static void meet_fim(Nesting *nesting, const Piece *fim) {
    abandon_inner_blocks(nesting, fim);
    const Block *block = innermost(nesting);
    bool lacks_ate = block && block->head->kind == PIECE_REPITA && nesting->missing_ate > 0;
    if (!block) {
        /* After statements outside a function, it is the end of the one they were meant for. */
        if (!nesting->outside)
            report_extra_fim(nesting, fim, MSG_SYN_EXTRA_FIM);
    } else if (is_before_its_senao(nesting, fim)) {
        report_extra_fim(nesting, fim, MSG_SYN_FIM_BEFORE_SENAO);
    } else if (lacks_ate && nesting->missing_fim < 0) {
        close_loop_with_fim(nesting, fim);
    } else if (lacks_ate) {
        abandon(nesting, fim);
        meet_fim(nesting, fim);
    } else if (block->head->kind == PIECE_REPITA ||
               (nesting->missing_fim < 0 && fim->indent > block->head->indent)) {
        Message message = fim[-1].kind == PIECE_ATE ? MSG_SYN_FIM_AFTER_ATE : MSG_SYN_EXTRA_FIM;
        report_extra_fim(nesting, fim,
                         follows_condition_first(block, fim) ? MSG_SYN_CONDITION_FIRST : message);
    } else {
        close_block(nesting, span_of(fim), NULL);
    }
}

static void meet_ate(Nesting *nesting, const Piece *ate) {
    abandon_inner_blocks(nesting, ate);
    if (nesting->open_loops == 0 ||
        (nesting->missing_ate < 0 && ate->indent > innermost(nesting)->head->indent)) {
        add(nesting, ate->tokens.items[0].span, PHRASE(MSG_SYN_ATE_WITHOUT_REPITA));
        nesting->missing_ate++;
        const Block *block = innermost(nesting);
        if (block && block->head->kind == PIECE_SE && block->head->indent == ate->indent &&
            nesting->missing_fim > 0) {
            nesting->missing_fim--;
            close_block(nesting, span_of(ate), NULL);
        }
        return;
    }
    while (innermost(nesting)->head->kind != PIECE_REPITA)
        abandon(nesting, ate);
    close_block(nesting, span_of(ate), ate);
}

static void meet_senao(Nesting *nesting, const Piece *senao) {
    abandon_inner_blocks(nesting, senao);
    Block *block = innermost(nesting);
    if (!block || block->head->kind != PIECE_SE) {
        add(nesting, span_of(senao), PHRASE(MSG_SYN_SENAO_WITHOUT_SE));
        if (nesting->missing_fim < 0) { /* its `fim` is no second mistake */
            nesting->missing_fim++;
            nesting->outside |= !block;
            put_head(nesting, &(Piece){.kind = PIECE_SE, .tokens = senao->tokens}, false);
            g_array_append_val(nesting->open, ((Block){senao, true, false}));
        }
    } else if (block->has_senao) {
        add(nesting, span_of(senao), PHRASE(MSG_SYN_SECOND_SENAO));
    } else {
        block->has_senao = true;
        put_piece(nesting, senao);
    }
}

/* Functions, and what stands between them */

/* Counts from `piece` up to the next header that is not indented under it. */
static const Piece *count_ends(Nesting *nesting, const Piece *piece) {
    nesting->missing_fim = nesting->missing_ate = 0;
    const Piece *next = piece;
    do {
        nesting->missing_fim +=
            (next->kind == PIECE_HEADER || next->kind == PIECE_SE) - (next->kind == PIECE_FIM);
        nesting->missing_ate += (next->kind == PIECE_REPITA) - (next->kind == PIECE_ATE);
        next++;
    } while (next < nesting->end && (next->kind != PIECE_HEADER ||
                                     (piece->kind == PIECE_HEADER && next->indent > piece->indent &&
                                      nesting->missing_fim > 0)));
    return next;
}

static void meet_outside(Nesting *nesting, const Piece *piece) {
    Recovery *recovery = nesting->recovery;
    const Token *first = piece->tokens.items;
    if (piece->kind == PIECE_STATEMENT && !piece->parses)
        return;
    if (piece->kind == PIECE_STATEMENT && trial_parses_outside_functions(piece->tokens)) {
        put_piece(nesting, piece);
        put(nesting, TOKEN_NL, span_at(span_of(piece).end), NULL);
    } else if (first->kind == TOKEN_ID && piece->tokens.count > 2 && first[1].kind == TOKEN_IGUAL) {
        mistake_fix(recovery,
                    mistake_add(recovery, first[1].span, PHRASE(MSG_SYN_ASSIGN_WITH, "=")),
                    first[1].span, ":=");
    } else if (!nesting->outside) {
        const char *text = tokens_text(recovery, first, last_of(piece->tokens));
        mistake_note(recovery,
                     add(nesting, span_of(piece), PHRASE(MSG_SYN_OUTSIDE_FUNCTIONS, text)),
                     PHRASE(MSG_SYN_OUTSIDE_FUNCTIONS_NOTE));
        nesting->outside = true;
    }
}

static void meet(Nesting *nesting, const Piece *piece) {
    switch (piece->kind) {
    case PIECE_FIM: meet_fim(nesting, piece); break;
    case PIECE_ATE: meet_ate(nesting, piece); break;
    case PIECE_SENAO: meet_senao(nesting, piece); break;
    case PIECE_HEADER:
        if (innermost(nesting))
            add(nesting, span_of(piece), PHRASE(MSG_SYN_NESTED_FUNCTION, name_of(piece)));
        open_block(nesting, piece);
        break;
    case PIECE_SE:
    case PIECE_REPITA:
        if (!innermost(nesting))
            meet_outside(nesting, piece);
        open_block(nesting, piece);
        break;
    case PIECE_STATEMENT:
        if (!innermost(nesting)) {
            meet_outside(nesting, piece);
        } else if (piece->parses) {
            put_piece(nesting, piece);
            put(nesting, TOKEN_NL, span_at(span_of(piece).end), NULL);
        }
        break;
    }
}

/* The pieces from `piece` up to `limit`. Gives up, with false, past the limit of nesting. */
static bool meet_all(Nesting *nesting, const Piece *piece, const Piece *limit) {
    for (; piece < limit; piece++) {
        meet(nesting, piece);
        if (nesting->open->len > LIMIT_TREE_DEPTH + 1 /* the function */) {
            mistake_too_deep(nesting->recovery, piece->tokens.items[0].span);
            return false;
        }
    }
    while (innermost(nesting))
        abandon(nesting, limit);
    return true;
}

TokenList nesting_mend(Recovery *recovery, PieceList pieces) {
    g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(Block));
    Nesting nesting = {
        .recovery = recovery, .open = open, .stream = g_array_new(FALSE, FALSE, sizeof(Token))};
    nesting.end = pieces.count ? pieces.items + pieces.count : NULL;
    for (const Piece *piece = pieces.items; piece != nesting.end;) {
        const Piece *limit = count_ends(&nesting, piece);
        piece = meet_all(&nesting, piece, limit) ? limit : nesting.end;
        nesting.outside = false;
    }
    put(&nesting, TOKEN_EOF, span_at(recovery->source->length), NULL);
    return token_list_adopt(recovery->arena, nesting.stream);
}
