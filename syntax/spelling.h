/* An allowance: `entao`, `Se` and `FIM` are keywords, unless the file declares them as names. */
#pragma once

#include "base/diagnostic.h"
#include "syntax/token.h"

/* The names that the file declares, as a set of addresses, which the caller unrefs. */
GHashTable *spelling_declared_names(const Source *source, TokenList tokens);

/* Turns those names into their keywords. Each keeps the text that was written. */
void spelling_forgive(const Source *source, TokenList tokens);

/* Warns of each keyword that was forgiven. */
void spelling_report(Diagnostics *diagnostics, TokenList tokens);

/* For --pedantic: reports each name with a letter that the course does not have. */
void spelling_report_letters(Diagnostics *diagnostics, TokenList tokens);
