/* The user's text, made fit to show: a terminal obeys control characters, and has a width. */
#pragma once

#include "base/arena.h"

/* `character`, or a visible stand-in for one that a terminal would obey or hide. */
gunichar text_visible(gunichar character);

/* How many columns of a terminal `character` takes: 0, 1 or 2. */
int text_character_width(gunichar character);

/* The same, for a whole string of UTF-8. */
int text_width(const char *text);

/* Appends any bytes, such as a file's name, with stand-ins for what could not be shown. */
void text_append_visible(GString *out, const char *text);

/* UTF-8 as one short, visible line: white space is squeezed, and a long text ends in "…". */
char *text_excerpt(Arena *arena, const char *text, size_t length);
