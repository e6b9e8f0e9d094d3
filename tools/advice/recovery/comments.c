/* Comments that are never closed, and comments as other languages write them. */
#include <string.h>

#include "tools/advice/recovery/messages.def"
#include "tools/advice/recovery/recovery.h"

static const char *opening(const Recovery *recovery) {
    return recovery->plain_comments ? "{" : "{*";
}

static const char *closing(const Recovery *recovery) {
    return recovery->plain_comments ? "}" : "*}";
}

static bool written_at(const Recovery *recovery, const Token *token, const char *text) {
    return strncmp(recovery->source->text + token->span.start, text, strlen(text)) == 0;
}

static const Token *token_from(const Token *token, uint32_t offset) {
    while (token->kind != TOKEN_EOF && token->span.start < offset)
        token++;
    return token;
}

static void report_unclosed(Recovery *recovery, const Token *comment) {
    Span start = {comment->span.start, comment->span.start + strlen(opening(recovery))};
    Mistake *mistake =
        mistake_add(recovery, start, PHRASE(MSG_SYN_OPEN_COMMENT, closing(recovery)));
    mistake->is_separate_error = true;
    uint32_t end = source_line(recovery->source, comment->line).end;
    bool lacks_star = recovery->source->text[end - 1] == '}';
    if (lacks_star)
        mistake_suggest(recovery, mistake, span_at(end - 1), "*");
    else if (end > start.end)
        mistake_suggest(recovery, mistake, span_at(end), recovery->plain_comments ? " }" : " *}");
    recovery->ends_in_comment = true;
}

/* `open` and `close` are the foreign marks. If there is a `}` between them, no edit is offered: it
 * might end the new comment too soon.
 */
static void report_foreign(Recovery *recovery, Span open, Span close) {
    const char *mark = source_text(recovery->arena, recovery->source, open);
    Mistake *mistake =
        mistake_add(recovery, open,
                    PHRASE(MSG_SYN_FOREIGN_COMMENT, mark, opening(recovery), closing(recovery)));
    if (*mark == '#')
        mistake->key = ERR_LEX_INV_CHAR;
    if (memchr(recovery->source->text + open.end, '}', close.start - open.end))
        return;
    mistake_fix(recovery, mistake, open, opening(recovery));
    mistake_fix(recovery, mistake, close,
                close.start < close.end ? closing(recovery)
                                        : arena_printf(recovery->arena, " %s", closing(recovery)));
}

/* Whether `//` is Python's division, as in `a // 2`: it follows a value, and one number or declared
 * name follows it, where a comment would have several words.
 */
static bool is_division(const Recovery *recovery, const Token *previous, const Token *slash) {
    const Token *value = slash + 2;
    if (previous->line != slash->line || !token_ends_value(previous->kind) ||
        value->line != slash->line)
        return false;
    if (!token_is_number(value->kind) && !g_hash_table_contains(recovery->declared, value->text))
        return false;
    return value[1].line != slash->line || value[1].kind == TOKEN_EOF ||
           !(value[1].kind == TOKEN_ID || token_is_number(value[1].kind));
}

/* The length of the `//`, `#` or `--` with which `token` starts a line comment; or 0. */
static uint32_t line_mark_length(const Recovery *recovery, const Token *previous,
                                 const Token *token) {
    if (written_at(recovery, token, "//"))
        return is_division(recovery, previous, token) ? 0 : 2;
    if (written_at(recovery, token, "#"))
        return !written_at(recovery, token, "#include") && !written_at(recovery, token, "#define");
    return previous->line != token->line && written_at(recovery, token, "-- ") ? 2 : 0;
}

const Token *comments_skip_wrong(Recovery *recovery, const Token *previous, const Token *token) {
    if (token->kind == TOKEN_OPEN_COMMENT) {
        report_unclosed(recovery, token);
        return token + 1;
    }
    const char *text = recovery->source->text;
    uint32_t start = token->span.start, length = line_mark_length(recovery, previous, token);
    if (length > 0) {
        uint32_t end = source_line(recovery->source, token->line).end;
        report_foreign(recovery, (Span){start, start + length}, span_at(end));
        return token_from(token, end);
    }
    if (!written_at(recovery, token, "/*") && !written_at(recovery, token, "(* "))
        return NULL;
    const char *close = strstr(text + start + 2, text[start] == '/' ? "*/" : "*)");
    uint32_t end = close ? close - text + 2 : recovery->source->length;
    report_foreign(recovery, (Span){start, start + 2}, (Span){close ? end - 2 : end, end});
    if (!close) {
        recovery->mistakes.items[recovery->mistakes.count - 1]->edits.count = 0;
        recovery->ends_in_comment = true;
    }
    return token_from(token, end);
}
