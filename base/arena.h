/* An arena hands out memory piece by piece, and takes it all back at once.
 *
 * One arena owns everything that a compilation makes: tokens, tree, symbols and diagnostics. So
 * no phase frees anything, and any node may point to any other.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Arena Arena;

Arena *arena_new(void);
void arena_free(Arena *arena);

/* Returns `size` bytes of zeros. */
void *arena_alloc(Arena *arena, size_t size);
#define ARENA_NEW(arena, Type) ((Type *)arena_alloc(arena, sizeof(Type)))

char *arena_strndup(Arena *arena, const char *text, size_t length);
char *arena_printf(Arena *arena, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Moves a string that GLib allocated into the arena. */
char *arena_adopt(Arena *arena, char *text);

/* A list that lives in an arena. All zeros is the empty list. */
#define LIST_OF(Item)                                                                              \
    struct {                                                                                       \
        Item *items; /* NOLINT(bugprone-macro-parentheses): a type takes none */                   \
        uint32_t count;                                                                            \
    }

/* Returns `items`, or a copy of them, with room for one more. */
void *arena_grow(Arena *arena, void *items, uint32_t count, size_t item_size);

#define LIST_APPEND(arena, list, item)                                                             \
    do {                                                                                           \
        (list).items = arena_grow(arena, (list).items, (list).count, sizeof *(list).items);        \
        (list).items[(list).count] = (item);                                                       \
        (list).count++;                                                                            \
    } while (0)
