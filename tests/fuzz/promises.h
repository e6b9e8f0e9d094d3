/* What must hold of any output. Each function aborts if it does not. */
#pragma once

#include <jansson.h>

#include "base/message.h"
#include "base/source.h"

/* These three then empty `out`. */

/* It is UTF-8. */
void require_text(GString *out);

/* libcsv reads it, in rows of one width, and a spreadsheet would run none of its cells. */
void require_csv(GString *out);

/* Its groups close, the rows of its table have one width, and its fonts have every character. */
void require_latex(GString *out);

/* Releases `value`. */
void require_json(json_t *value);

/* It can be said in either language. */
void require_phrase(Phrase phrase);

/* It lies in the source, and cuts no character. */
void require_span(const Source *source, Span span);
