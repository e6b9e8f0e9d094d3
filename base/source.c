#include "base/source.h"

#include <string.h>

#include "base/language.h"
#include "base/text.h"

enum { CHARACTER_COUNT_STEP = 128 };

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

static bool starts_character(char byte) {
    return (byte & 0xC0) != 0x80;
}

static void build_index(Arena *arena, Source *source) {
    const char *text = source->text;
    size_t steps = source->length / CHARACTER_COUNT_STEP + 1;
    source->character_counts = arena_alloc(arena, steps * sizeof(uint32_t));
    LIST_APPEND(arena, source->line_starts, 0);
    uint32_t characters = 0;
    for (uint32_t offset = 0; offset <= source->length; offset++) {
        if (offset % CHARACTER_COUNT_STEP == 0)
            source->character_counts[offset / CHARACTER_COUNT_STEP] = characters;
        characters += starts_character(text[offset]);
        if (text[offset] == '\n' || (text[offset] == '\r' && text[offset + 1] != '\n'))
            LIST_APPEND(arena, source->line_starts, offset + 1);
    }
}

/* Keeps as much of `text` as is UTF-8. */
static void set_text(Arena *arena, Source *source, const char *text, size_t size) {
    size_t mark = strlen(BYTE_ORDER_MARK);
    if (size >= mark && memcmp(text, BYTE_ORDER_MARK, mark) == 0) {
        source->had_byte_order_mark = true;
        text += mark;
        size -= mark;
    }
    const char *end;
    if (!g_utf8_validate_len(text, size, &end))
        source->flaw = SOURCE_BAD_ENCODING;
    source->length = end - text;
    source->text = arena_strndup(arena, text, source->length);
    build_index(arena, source);
}

static bool set_converted_text(Arena *arena, Source *source, const char *bytes, size_t size,
                               const char *encoding) {
    gsize good = 0, length = 0;
    g_autofree char *text = g_convert(bytes, size, "UTF-8", encoding, &good, &length, NULL);
    /* On a bad byte, convert again what came before it, to tell on which line it is. */
    if (!text)
        text = g_convert(bytes, good, "UTF-8", encoding, NULL, &length, NULL);
    if (!text)
        return false;
    if (good < size)
        source->flaw = SOURCE_BAD_ENCODING;
    set_text(arena, source, text, length);
    return true;
}

Source *source_new(Arena *arena, const char *name, const char *bytes, size_t size,
                   const char *encoding) {
    Source *source = ARENA_NEW(arena, Source);
    source->name = arena_strndup(arena, name, strlen(name));
    if (size > LIMIT_SOURCE_BYTES) {
        source->flaw = SOURCE_TOO_LARGE;
        size = 0;
    }
    if (size == 0)
        bytes = "";
    source->encoding = encoding;
    source->had_nul_byte = memchr(bytes, '\0', size) != NULL;
    if (encoding)
        return set_converted_text(arena, source, bytes, size, encoding) ? source : NULL;
    set_text(arena, source, bytes, size);
    return source;
}

uint32_t source_line_of(const Source *source, uint32_t offset) {
    uint32_t low = 0, high = source->line_starts.count;
    while (high - low > 1) {
        uint32_t middle = (low + high) / 2;
        if (source->line_starts.items[middle] <= offset)
            low = middle;
        else
            high = middle;
    }
    return low + 1;
}

static uint32_t characters_before(const Source *source, uint32_t offset) {
    uint32_t count = source->character_counts[offset / CHARACTER_COUNT_STEP];
    for (uint32_t at = offset - offset % CHARACTER_COUNT_STEP; at < offset; at++)
        count += starts_character(source->text[at]);
    return count;
}

Position source_position(const Source *source, uint32_t offset) {
    uint32_t line = source_line_of(source, offset);
    uint32_t start = source->line_starts.items[line - 1];
    return (Position){line,
                      characters_before(source, offset) - characters_before(source, start) + 1};
}

Span source_line(const Source *source, uint32_t line) {
    bool last = line == source->line_starts.count;
    Span span = {source->line_starts.items[line - 1],
                 last ? source->length : source->line_starts.items[line]};
    while (span.end > span.start && strchr("\r\n", source->text[span.end - 1]))
        span.end--;
    return span;
}

char *source_text(Arena *arena, const Source *source, Span span) {
    return arena_strndup(arena, source->text + span.start, span.end - span.start);
}

char *source_excerpt(Arena *arena, const Source *source, Span span) {
    return text_excerpt(arena, source->text + span.start, span.end - span.start);
}
