/* From text back to the bytes of a file, saved in the same way as before. */
#pragma once

#include "base/source.h"

/* `original` was decoded from `bytes` with `encoding`, which is NULL for UTF-8. Returns `text` in
 * the same encoding, byte order and byte-order mark, or NULL if it cannot be written so.
 */
GBytes *encoding_restore(const char *text, const Source *original, GBytes *bytes,
                         const char *encoding);
