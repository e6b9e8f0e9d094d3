/* From mistakes to diagnostics. `int x = 1;` holds four mistakes with one cause: it is C. So a line
 * gets one error, for its first mistake, with the others as notes and the edits of them all.
 */
#include "syntax/messages.def"
#include "tools/advice/recovery/messages.def"
#include "tools/advice/recovery/recovery.h"

enum { MOST_NOTES = 4 };

Mistake *mistake_add(Recovery *recovery, Span span, Phrase phrase) {
    Mistake *mistake = ARENA_NEW(recovery->arena, Mistake);
    *mistake = (Mistake){.span = span, .phrase = phrase, .key = phrase.message->key};
    LIST_APPEND(recovery->arena, recovery->mistakes, mistake);
    return mistake;
}

void mistake_too_deep(Recovery *recovery, Span span) {
    const char *limit = phrase_number(recovery->arena, LIMIT_TREE_DEPTH);
    mistake_add(recovery, span, PHRASE(MSG_TOO_DEEP, limit))->is_separate_error = true;
}

void mistake_note(Recovery *recovery, Mistake *mistake, Phrase note) {
    Phrase *copy = ARENA_NEW(recovery->arena, Phrase);
    *copy = note;
    mistake->note = copy;
}

void mistake_suggest(Recovery *recovery, Mistake *mistake, Span span, const char *replacement) {
    LIST_APPEND(recovery->arena, mistake->edits, ((Edit){span, replacement}));
    mistake->sure = false;
}

void mistake_fix(Recovery *recovery, Mistake *mistake, Span span, const char *replacement) {
    mistake_suggest(recovery, mistake, span, replacement);
    mistake->sure = true;
}

static int compare_starts(Span first, Span second) {
    return (first.start > second.start) - (first.start < second.start);
}

static int compare_mistakes(const void *first, const void *second) {
    return compare_starts((*(Mistake *const *)first)->span, (*(Mistake *const *)second)->span);
}

/* At one offset, insertions come first, and then the longest replacement. */
static int compare_edits(const void *left, const void *right) {
    Span first = ((const Edit *)left)->span, second = ((const Edit *)right)->span;
    if (first.start != second.start)
        return compare_starts(first, second);
    /* Unsigned: the 0 - 1 of an insertion is larger than any length. */
    uint32_t one = first.end - first.start - 1, other = second.end - second.start - 1;
    return (one < other) - (one > other);
}

/* An edit inside another is left out, since the outer one already includes it. `x += a × b` is
 * rewritten whole, from tokens in which `×` has become `*`.
 */
static void add_edits(Diagnostic *diagnostic, GArray *edits, bool sure) {
    g_array_sort(edits, compare_edits);
    uint32_t covered = 0;
    for (guint i = 0; i < edits->len; i++) {
        Edit edit = g_array_index(edits, Edit, i);
        if (edit.span.end < covered || (edit.span.start < covered && edit.span.end == covered))
            continue;
        edit.span.start = MAX(edit.span.start, covered);
        covered = edit.span.end;
        (sure ? diagnostic_fix : diagnostic_suggest)(diagnostic, edit.span, edit.replacement);
    }
}

/* Whether `mistake` only follows from `earlier`, and so should not be reported. That is so if it
 * lies inside a mistake that could not be corrected, as the `{` of `while (x) {` does. It is also
 * so for an error about nesting at the very word of an earlier mistake: an `else` that became
 * `senão`, and then has no `se`.
 */
static bool is_consequence(const Mistake *mistake, const Mistake *earlier) {
    if (earlier->edits.count == 0 && !earlier->is_separate_error)
        return mistake->span.start < earlier->span.end ||
               (mistake->phrase.message == MSG_SYN_BLOCK_IN_BRACES &&
                mistake->span.start <= earlier->span.end + 1);
    return mistake->is_separate_error && !earlier->is_separate_error &&
           mistake->span.start == earlier->span.start;
}

static bool says_the_same(Phrase first, Phrase second) {
    return first.message == second.message &&
           g_strcmp0(first.arguments[0], second.arguments[0]) == 0;
}

static void report_as_one(Diagnostics *diagnostics, Mistake *const *mistakes, guint count) {
    const Mistake *first = mistakes[0];
    Diagnostic *diagnostic = diagnostics_report(diagnostics, first->span, first->phrase);
    diagnostic->key = first->key;
    if (first->note)
        diagnostic_note(diagnostic, *first->note);
    g_autoptr(GArray) edits = g_array_new(FALSE, FALSE, sizeof(Edit));
    bool sure = true;
    for (guint i = 0; i < count; i++) {
        const Mistake *mistake = mistakes[i];
        if (i > 0 && diagnostic->notes.count < MOST_NOTES &&
            !says_the_same(mistake->phrase, mistakes[i - 1]->phrase))
            diagnostic_note(diagnostic, mistake->phrase);
        g_array_append_vals(edits, mistake->edits.items, mistake->edits.count);
        sure = sure && (mistake->sure || mistake->edits.count == 0);
    }
    add_edits(diagnostic, edits, sure);
}

void mistakes_report(Recovery *recovery, Diagnostics *diagnostics) {
    g_autoptr(GPtrArray) sorted = g_ptr_array_sized_new(recovery->mistakes.count);
    for (uint32_t i = 0; i < recovery->mistakes.count; i++)
        g_ptr_array_add(sorted, recovery->mistakes.items[i]);
    g_ptr_array_sort(sorted, compare_mistakes);

    g_autoptr(GPtrArray) line = g_ptr_array_new();
    const Mistake *previous = NULL;
    uint32_t line_end = 0;
    for (guint i = 0; i < sorted->len; i++) {
        Mistake *mistake = sorted->pdata[i];
        if (previous && is_consequence(mistake, previous))
            continue;
        previous = mistake;
        if (mistake->is_separate_error) {
            report_as_one(diagnostics, &mistake, 1);
            continue;
        }
        if (line->len > 0 && mistake->span.start > line_end) {
            report_as_one(diagnostics, (Mistake **)line->pdata, line->len);
            g_ptr_array_set_size(line, 0);
        }
        g_ptr_array_add(line, mistake);
        line_end =
            source_line(recovery->source, source_line_of(recovery->source, mistake->span.start))
                .end;
    }
    if (line->len > 0)
        report_as_one(diagnostics, (Mistake **)line->pdata, line->len);
}
