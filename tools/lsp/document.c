#include "tools/lsp/document.h"

#include <string.h>

Document *document_new(const char *uri, const char *text, size_t length,
                       CompilationOptions options) {
    options.encoding = NULL;
    Compilation *compilation = compilation_new(uri, text, length, options);
    Document *document = ARENA_NEW(compilation->arena, Document);
    document->compilation = compilation;
    /* In UTF-8, those characters start with one of these bytes. */
    document->has_astral = strpbrk(compilation->source->text, "\xF0\xF1\xF2\xF3\xF4") != NULL;
    document->parses = compilation_parse(compilation);
    if (document->parses)
        compilation_check(compilation);
    return document;
}

void document_free(Document *document) {
    compilation_free(document->compilation);
}

static int compare_with_token(const void *key, const void *item) {
    uint32_t offset = *(const uint32_t *)key;
    const Token *token = item;
    return offset < token[0].span.start ? -1 : offset >= token[1].span.start;
}

const Token *document_token_at(const Document *document, uint32_t offset) {
    TokenList tokens = document->compilation->syntax.tokens;
    if (tokens.count < 2)
        return NULL;
    const Token *last = &tokens.items[tokens.count - 2]; /* before TOKEN_EOF */
    if (offset >= last->span.start)
        return last;
    return bsearch(&offset, tokens.items, tokens.count - 2, sizeof(Token), compare_with_token);
}
