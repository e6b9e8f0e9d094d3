/* A name such as "utf-16" tells neither the byte order nor whether the file has a mark. So we try
 * each way of saving on the old text, and keep the one that gives the old bytes back.
 */
#include "tools/cli/encoding.h"

static GBytes *encode(const char *text, const char *encoding, bool with_mark) {
    g_autofree char *marked = g_strconcat(with_mark ? "\uFEFF" : "", text, NULL);
    gsize size = 0;
    char *bytes = g_convert(marked, -1, encoding, "UTF-8", NULL, &size, NULL);
    return bytes ? g_bytes_new_take(bytes, size) : NULL;
}

GBytes *encoding_restore(const char *text, const Source *original, GBytes *bytes,
                         const char *encoding) {
    const char *const candidates[] = {encoding ? encoding : "UTF-8", "UTF-16LE", "UTF-16BE",
                                      "UTF-32LE", "UTF-32BE"};
    for (size_t i = 0; i < G_N_ELEMENTS(candidates); i++) {
        for (int with_mark = 0; with_mark <= 1; with_mark++) {
            g_autoptr(GBytes) again = encode(original->text, candidates[i], with_mark);
            if (again && g_bytes_equal(again, bytes))
                return encode(text, candidates[i], with_mark);
        }
    }
    return NULL;
}
