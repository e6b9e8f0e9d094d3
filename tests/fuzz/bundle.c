#include "tests/fuzz/bundle.h"

#include <string.h>

/* Of the first line, from `line` on, that starts with `mark`; or the end of the text. */
static const char *find_mark(const char *line, const char *mark) {
    while (*line && strncmp(line, mark, strlen(mark)) != 0) {
        line += strcspn(line, "\n");
        line += *line == '\n';
    }
    return line;
}

Bundle bundle_split(Arena *arena, const char *text, const char *mark) {
    Bundle bundle = {0};
    for (const char *at = find_mark(text, mark); *at;) {
        const char *name = at + strlen(mark), *name_end = name + strcspn(name, "\n");
        const char *start = name_end + (*name_end == '\n');
        at = find_mark(start, mark);
        BundledFile file = {arena_strndup(arena, name, name_end - name),
                            arena_strndup(arena, start, at - start)};
        LIST_APPEND(arena, bundle, file);
    }
    return bundle;
}

/* The zip format: each member's header and bytes, then a directory, then where that is. Nothing
 * here is compressed, and each field that we have no use for is zero.
 */

static void put(GString *out, uint64_t number, int bytes) {
    for (; bytes > 0; bytes--, number >>= 8)
        g_string_append_c(out, (char)number);
}

static uint32_t crc32_of(const GString *contents) {
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < contents->len; i++) {
        crc ^= (uint8_t)contents->str[i];
        for (int bit = 0; bit < 8; bit++)
            crc = (crc >> 1) ^ ((crc & 1) * 0xEDB88320);
    }
    return ~crc;
}

static void put_member(GString *zip, GString *directory, const char *name,
                       const GString *contents) {
    g_autoptr(GString) header = g_string_new(NULL);
    put(header, 0, 10); /* version, flags, method, time and date */
    put(header, crc32_of(contents), 4);
    put(header, contents->len, 4);
    put(header, contents->len, 4);
    put(header, strlen(name), 2);
    put(header, 0, 2); /* the size of extra fields */

    put(g_string_append(directory, "PK\1\2"), 0, 2);
    g_string_append_len(directory, header->str, (gssize)header->len);
    put(directory, 0, 10); /* comment, disk and attributes */
    put(directory, zip->len, 4);
    g_string_append(directory, name);

    g_string_append_len(g_string_append(zip, "PK\3\4"), header->str, (gssize)header->len);
    g_string_append_len(g_string_append(zip, name), contents->str, (gssize)contents->len);
}

GString *bundle_zip(Arena *arena, const char *text, const char *mark) {
    Bundle bundle = bundle_split(arena, text, mark);
    GString *zip = g_string_new(NULL);
    g_autoptr(GString) directory = g_string_new(NULL);
    for (uint32_t i = 0; i < bundle.count; i++) {
        BundledFile file = bundle.items[i];
        g_autoptr(GString) contents =
            g_str_has_suffix(file.name, ".zip")
                ? bundle_zip(arena, file.text, arena_printf(arena, "=%s", mark))
                : g_string_new(file.text);
        put_member(zip, directory, file.name, contents);
    }
    size_t start = zip->len;
    g_string_append_len(zip, directory->str, (gssize)directory->len);
    put(g_string_append(zip, "PK\5\6"), 0, 4);
    put(zip, bundle.count, 2); /* on this disk */
    put(zip, bundle.count, 2);
    put(zip, directory->len, 4);
    put(zip, start, 4);
    put(zip, 0, 2);
    return zip;
}
