/* The lesson behind each key: its rule, a program that breaks it, and that program corrected. */
#pragma once

#include "base/message.h"
#include "tools/advice/keywords/lesson.h"

/* The key that `word` spells, in any case; or KEY_COUNT. */
Key explain_find_key(const char *word);

/* The key that `word` is a part or a misspelling of; or KEY_COUNT. */
Key explain_nearest_key(const char *word);

void explain_key(GString *out, Language language, Key key);
void explain_keyword(GString *out, Language language, const KeywordLesson *lesson);

/* Appends a line for each key, with its title, and then the keywords. */
void explain_list(GString *out, Language language);
