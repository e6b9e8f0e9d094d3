/* Diagnostics as data. A phase adds them to a list and goes on; it never prints. Whoever ran the
 * phase sorts the list and shows it, as text, as JSON or in an editor, or throws it away.
 */
#pragma once

#include "base/message.h"
#include "base/source.h"

typedef struct {
    const char *text;
    bool has_span;
    Span span;
} Note;

/* Puts `replacement`, whose lines end in "\n", in the place of `span`. */
typedef struct {
    Span span;
    const char *replacement;
} Edit;
typedef LIST_OF(Edit) EditList;

typedef struct Diagnostics Diagnostics;

typedef struct {
    Diagnostics *owner;
    Message message; /* the row that it came from */
    Key key;
    Span span;
    const char *text;
    LIST_OF(Note) notes;
    EditList edits;      /* in source order; together they make one correction */
    bool edits_are_sure; /* the writer can have meant nothing else */
} Diagnostic;

/* To start a list, set `arena` and `language`, and leave the rest zero. */
struct Diagnostics {
    Arena *arena;
    Language language;
    LIST_OF(Diagnostic *) list;
    uint32_t error_count;
};

/* Adds a diagnostic. Its message gives its key. Long arguments are cut short. */
Diagnostic *diagnostics_report(Diagnostics *diagnostics, Span span, Phrase phrase);

/* Puts the list in source order. Those at one place keep the order in which they came. */
void diagnostics_sort(Diagnostics *diagnostics);

/* Gives it another first line. `phrase` must have the same key. */
void diagnostic_reword(Diagnostic *diagnostic, Phrase phrase);

void diagnostic_note(Diagnostic *diagnostic, Phrase phrase);
void diagnostic_note_at(Diagnostic *diagnostic, Span span, Phrase phrase);

/* Adds an edit to a correction that is sure, or to one that is only likely. */
void diagnostic_fix(Diagnostic *diagnostic, Span span, const char *replacement);
void diagnostic_suggest(Diagnostic *diagnostic, Span span, const char *replacement);
void diagnostic_drop_edits(Diagnostic *diagnostic);
