#include "tools/views/tokens.h"

#include "base/text.h"

enum { POSITION_WIDTH = 7, NAME_WIDTH = 23 };

static bool is_shown(Token token) {
    return token.kind != TOKEN_COMMENT && token.kind != TOKEN_INVALID &&
           token.span.end > token.span.start;
}

static void print_token(GString *out, const Source *source, Token token) {
    Position position = source_position(source, token.span.start);
    g_autofree char *place = g_strdup_printf("%u:%u", position.line, position.column);
    g_autofree char *lexeme =
        g_strndup(source->text + token.span.start, token.span.end - token.span.start);
    g_string_append_printf(out, "%-*s %-*s ", POSITION_WIDTH, place, NAME_WIDTH,
                           token_name(token.kind));
    text_append_visible(out, lexeme);
    g_string_append_c(out, '\n');
}

void tokens_print(GString *out, const Source *source, TokenList tokens) {
    for (uint32_t i = 0; i < tokens.count; i++)
        if (is_shown(tokens.items[i]))
            print_token(out, source, tokens.items[i]);
}

static json_t *token_to_json(const Source *source, Token token) {
    return json_pack("{s:s, s:s%, s:o}", "name", token_name(token.kind), "lexeme",
                     source->text + token.span.start, (size_t)(token.span.end - token.span.start),
                     "span", span_to_json(source, token.span));
}

json_t *tokens_to_json(const Source *source, TokenList tokens) {
    json_t *list = json_array();
    for (uint32_t i = 0; i < tokens.count; i++)
        if (is_shown(tokens.items[i]))
            json_array_append_new(list, token_to_json(source, tokens.items[i]));
    return json_pack("{s:o}", "tokens", list);
}
