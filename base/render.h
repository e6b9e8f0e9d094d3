/* A diagnostic as a person reads it:
 *
 *     media.tpp:4:11: erro: a variável `media` não foi declarada [ERR-SEM-VAR-NOT-DECL]
 *         4 |   escreva(media)
 *           |           ^~~~~
 *       sugestão:
 *         4 |   escreva(média)
 *
 * It is in base/ because the code generator writes these texts into programs, for their faults.
 */
#pragma once

#include "base/diagnostic.h"

/* Appends one diagnostic to `out`, ending with a line end. */
typedef void DiagnosticRenderer(GString *out, const Source *source, const Diagnostic *diagnostic);

DiagnosticRenderer render_plain, render_in_color;

/* Appends a numbered source line with `span` underlined, as in a diagnostic. */
void render_quote(GString *out, const Source *source, Span span);
