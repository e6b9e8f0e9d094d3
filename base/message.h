/* The catalogue: every key, and every sentence in both languages. The tables are keys.def and
 * messages.def; this module looks things up in them.
 */
#pragma once

#include "base/arena.h"

typedef enum { LANGUAGE_PT, LANGUAGE_EN } Language;

typedef enum {
#define KEY(constant, text, origin) constant,
#include "base/keys.def"
#undef KEY
    KEY_COUNT
} Key;

typedef enum { SEVERITY_ERROR, SEVERITY_WARNING, SEVERITY_FAULT } Severity;

const char *key_text(Key key);
Severity key_severity(Key key);
bool key_is_the_courses(Key key);

typedef enum {
#define MESSAGE(name, key, portuguese, english) MSG_##name,
#define TEXT(name, portuguese, english) MSG_##name,
#include "base/messages.def"
#undef MESSAGE
#undef TEXT
    MESSAGE_COUNT
} Message;

/* The key of a MESSAGE, and KEY_COUNT for a TEXT. */
Key message_key(Message message);

/* A message as the table has it, with any placeholders. */
const char *message_text(Language language, Message message);

enum { PHRASE_ARGUMENTS = 5 };

/* A message with its arguments, which are all strings: PHRASE(MSG_UNKNOWN_VARIABLE, name). */
typedef struct {
    Message message;
    const char *arguments[PHRASE_ARGUMENTS];
} Phrase;
#define PHRASE(message, ...) ((Phrase){(message), {__VA_ARGS__}})

/* %a, %b and %c become this byte and a digit, '0' to '2', for the running program to fill in. */
enum { MESSAGE_HOLE = 0x7F };

/* The phrase with its arguments in place. The caller frees it with g_free. */
char *phrase_format(Language language, Phrase phrase);

/* A number, as the argument of a phrase. */
const char *phrase_number(Arena *arena, int64_t number);
