#include "base/render.h"

#include <string.h>

#include "base/messages.def"
#include "base/text.h"

/* A line of more than WINDOW characters is shown from LEAD characters before the underline. */
enum { WINDOW = 110, LEAD = 40, TAB_WIDTH = 4 };
enum { MOST_CORRECTED_LINES = 20 };

static const char BOLD[] = "1", RED[] = "1;31", YELLOW[] = "1;33", GREEN[] = "1;32", CYAN[] = "36";

typedef struct {
    GString *out;
    const Source *source;
    Language language;
    bool color;
    int corrected_lines; /* printed so far */
} Renderer;

static void paint(Renderer *renderer, const char *color, const char *text) {
    if (renderer->color)
        g_string_append_printf(renderer->out, "\x1b[%sm%s\x1b[0m", color, text);
    else
        g_string_append(renderer->out, text);
}

/* The start of a quoted line, or, without the number, of the underline below it. */
static void gutter(Renderer *renderer, uint32_t line, bool numbered) {
    char text[32];
    int length = g_snprintf(text, sizeof text, " %4u | ", line);
    if (!numbered)
        memset(text, ' ', length - strlen("| "));
    paint(renderer, CYAN, text);
}

static const char *skip_characters(const char *from, const char *end, int count) {
    while (from < end && count-- > 0)
        from = g_utf8_next_char(from);
    return from;
}

static const char *window_start(const char *start, const char *end, const char *mark) {
    if (skip_characters(start, end, WINDOW) == end)
        return start;
    for (int i = 0; i < LEAD && mark > start; i++)
        mark = g_utf8_prev_char(mark);
    return mark;
}

/* Appends what shows `character` on a terminal, and returns its width. */
static int append_character(GString *out, gunichar character, int column) {
    if (character == '\t') {
        int width = TAB_WIDTH - column % TAB_WIDTH;
        g_string_append_printf(out, "%*s", width, "");
        return width;
    }
    g_string_append_unichar(out, text_visible(character));
    return text_character_width(text_visible(character));
}

typedef struct {
    int column, width;
} Underline;

/* Prints the part of `line` that is around `mark`, and tells where the mark fell. */
static Underline print_line(Renderer *renderer, uint32_t number, const char *text, Span line,
                            Span mark) {
    const char *end = text + line.end;
    const char *at = window_start(text + line.start, end, text + mark.start);
    const char *stop = skip_characters(at, end, WINDOW);
    gutter(renderer, number, true);
    int column = at > text + line.start ? append_character(renderer->out, U'…', 0) : 0;
    Underline underline = {column, 0};
    for (; at < stop; at = g_utf8_next_char(at)) {
        int width = append_character(renderer->out, g_utf8_get_char(at), column);
        column += width;
        if (at < text + mark.start)
            underline.column += width;
        else if (at < text + mark.end)
            underline.width += width;
    }
    g_string_append(renderer->out, stop < end ? "…\n" : "\n");
    return underline;
}

static void quote(Renderer *renderer, Span span, const char *color) {
    uint32_t number = source_line_of(renderer->source, span.start);
    Span line = source_line(renderer->source, number);
    Underline underline = print_line(renderer, number, renderer->source->text, line, span);
    g_autofree char *marks = g_strnfill(MAX(underline.width, 1), '~');
    marks[0] = '^';
    gutter(renderer, number, false);
    g_string_append_printf(renderer->out, "%*s", underline.column, "");
    paint(renderer, color, marks);
    g_string_append_c(renderer->out, '\n');
}

static void label(Renderer *renderer, const char *color, Message word) {
    g_string_append(renderer->out, "  ");
    paint(renderer, color, message_text(renderer->language, word));
    g_string_append_c(renderer->out, ':');
}

/* An ellipsis takes the place of the first line that does not fit. */
static bool fits_another_line(Renderer *renderer, uint32_t number) {
    if (renderer->corrected_lines++ == MOST_CORRECTED_LINES) {
        gutter(renderer, number, false);
        g_string_append(renderer->out, "…\n");
    }
    return renderer->corrected_lines <= MOST_CORRECTED_LINES;
}

/* Prints corrected text, which may be several lines or none. `mark` is where it first changed. */
static void print_corrected(Renderer *renderer, uint32_t number, const char *text, uint32_t mark) {
    if (!text[strspn(text, " \t\r\n")] && fits_another_line(renderer, number)) {
        gutter(renderer, number, true);
        g_string_append_printf(renderer->out, "%s\n",
                               message_text(renderer->language, MSG_DELETE_THE_LINE));
        return;
    }
    for (uint32_t start = 0; text[start] && fits_another_line(renderer, number); number++) {
        Span line = {start, start + strcspn(text + start, "\r\n")};
        print_line(renderer, number, text, line, span_at(CLAMP(mark, line.start, line.end)));
        start = line.end + strspn(text + line.end, "\r\n");
    }
}

/* Prints the lines that edits[first] touches, with every edit on them. Returns the next edit. */
static uint32_t print_edited_line(Renderer *renderer, EditList edits, uint32_t first) {
    const Source *source = renderer->source;
    uint32_t number = source_line_of(source, edits.items[first].span.start);
    Span line = source_line(source, number);
    g_autoptr(GString) text = g_string_new(NULL);
    uint32_t next = first, copied = line.start;
    for (; next < edits.count && (next == first || edits.items[next].span.start <= line.end);
         next++) {
        Edit edit = edits.items[next];
        g_string_append_len(text, source->text + copied, edit.span.start - copied);
        g_string_append(text, edit.replacement);
        copied = edit.span.end;
        line.end = MAX(copied, source_line(source, source_line_of(source, copied)).end);
    }
    g_string_append_len(text, source->text + copied, line.end - copied);
    print_corrected(renderer, number, text->str, edits.items[first].span.start - line.start);
    return next;
}

static void print_edits(Renderer *renderer, const Diagnostic *diagnostic) {
    if (diagnostic->edits.count == 0)
        return;
    label(renderer, GREEN, diagnostic->edits_are_sure ? MSG_LABEL_FIX : MSG_LABEL_SUGGESTION);
    g_string_append_c(renderer->out, '\n');
    for (uint32_t next = 0; next < diagnostic->edits.count;)
        next = print_edited_line(renderer, diagnostic->edits, next);
}

static void print_heading(Renderer *renderer, const Diagnostic *diagnostic, const char *color) {
    static const Message SEVERITIES[] = {[SEVERITY_ERROR] = MSG_SEVERITY_ERROR,
                                         [SEVERITY_WARNING] = MSG_SEVERITY_WARNING,
                                         [SEVERITY_FAULT] = MSG_SEVERITY_FAULT};
    Position position = source_position(renderer->source, diagnostic->span.start);
    text_append_visible(renderer->out, renderer->source->name);
    g_string_append_printf(renderer->out, ":%u:%u: ", position.line, position.column);
    paint(renderer, color,
          message_text(renderer->language, SEVERITIES[key_severity(diagnostic->key)]));
    g_string_append(renderer->out, ": ");
    paint(renderer, BOLD, diagnostic->text);
    g_string_append_printf(renderer->out, " [%s]\n", key_text(diagnostic->key));
}

static void render(Renderer *renderer, const Diagnostic *diagnostic) {
    const char *color = key_severity(diagnostic->key) == SEVERITY_WARNING ? YELLOW : RED;
    print_heading(renderer, diagnostic, color);
    if (renderer->source->length > 0)
        quote(renderer, diagnostic->span, color);
    for (uint32_t i = 0; i < diagnostic->notes.count; i++) {
        Note note = diagnostic->notes.items[i];
        label(renderer, CYAN, MSG_LABEL_NOTE);
        g_string_append_printf(renderer->out, " %s\n", note.text);
        if (note.has_span)
            quote(renderer, note.span, CYAN);
    }
    print_edits(renderer, diagnostic);
}

void render_plain(GString *out, const Source *source, const Diagnostic *diagnostic) {
    render(&(Renderer){out, source, diagnostic->owner->language, false, 0}, diagnostic);
}

void render_in_color(GString *out, const Source *source, const Diagnostic *diagnostic) {
    render(&(Renderer){out, source, diagnostic->owner->language, true, 0}, diagnostic);
}

void render_quote(GString *out, const Source *source, Span span) {
    quote(&(Renderer){.out = out, .source = source}, span, RED);
}
