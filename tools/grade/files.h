/* Reading folders and files that others made, where a name may be a pipe, a device or a link. */
#pragma once

#include "base/message.h"

typedef LIST_OF(const char *) Names;

/* Lists a folder in alphabetical order, with "2" before "10", and without hidden files or what
 * macOS adds to an archive. Returns false, with the reason, if it cannot.
 */
bool files_list(Arena *arena, const char *folder, Names *names, Message *reason);

/* Reads an ordinary file of at most `limit` bytes, and never waits. Or returns NULL and the reason.
 */
GBytes *files_read(const char *path, size_t limit, Message *reason);

/* Whether `name` ends in `extension`, such as ".tpp", in any case. */
bool files_have_extension(const char *name, const char *extension);

const char *files_join(Arena *arena, const char *folder, const char *name);
