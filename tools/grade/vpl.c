#include "tools/grade/vpl.h"

#include <math.h>
#include <string.h>

#include "tools/grade/messages.def"

/* A tag, with all the lines up to the next one. */
typedef struct {
    const char *place;   /* as in "vpl_evaluate.cases:7" */
    const char *written; /* as in "Grade Reduction" */
    const char *tag;     /* as in "gradereduction" */
    char *value;
} Entry;

/* Returns the `=` of a line that starts with a tag, or NULL. */
static const char *find_equals(const char *line) {
    const char *at = line + strspn(line, " \t");
    if (!g_ascii_isalpha(*at))
        return NULL;
    while (g_ascii_isalpha(*at) || (*at && strchr(" \t_-", *at)))
        at++;
    return *at == '=' ? at : NULL;
}

static const char *only_letters(Arena *arena, const char *written) {
    char *tag = arena_alloc(arena, strlen(written) + 1), *end = tag;
    for (; *written; written++)
        if (g_ascii_isalpha(*written))
            *end++ = g_ascii_tolower(*written);
    return tag;
}

static char *first_line(char *value) {
    return g_strstrip(strsep(&value, "\n"));
}

static bool take_reduction(Exercise *exercise, Case *test, const Entry *entry) {
    char *value = first_line(entry->value), *end;
    double amount = g_ascii_strtod(value, &end);
    const char *unit = end + strspn(end, " ");
    bool is_percentage = g_str_equal(unit, "%");
    if (end == value || !isfinite(amount) || amount < 0 || (*unit && !is_percentage))
        return exercise_refuse(exercise, PHRASE(MSG_GRADE_VPL_REDUCTION, entry->place, value));
    test->has_penalty = true;
    test->penalty = is_percentage ? amount : amount * FULL_SCORE / exercise->max_grade;
    return true;
}

static bool take_output(Exercise *exercise, Case *test, const Entry *entry) {
    Expected expected;
    if (!match_read_vpl(exercise->arena, g_strstrip(entry->value), &expected))
        return exercise_refuse(exercise, PHRASE(MSG_GRADE_VPL_PATTERN, entry->place, entry->value));
    LIST_APPEND(exercise->arena, test->outputs, expected);
    return true;
}

static bool take_entry(Exercise *exercise, const Entry *entry) {
    Arena *arena = exercise->arena;
    bool starts_case = g_str_equal(entry->tag, "case");
    if (starts_case || exercise->cases.count == 0) {
        const char *name = starts_case ? first_line(entry->value) : "";
        Case test = {*name ? name : phrase_number(arena, exercise->cases.count + 1), .input = ""};
        LIST_APPEND(arena, exercise->cases, test);
    }
    Case *test = &exercise->cases.items[exercise->cases.count - 1];
    if (g_str_equal(entry->tag, "output"))
        return take_output(exercise, test, entry);
    if (g_str_equal(entry->tag, "gradereduction"))
        return take_reduction(exercise, test, entry);
    if (g_str_equal(entry->tag, "input"))
        test->input = arena_printf(arena, "%s%s", test->input, g_strchug(entry->value));
    else if (!starts_case)
        return exercise_refuse(exercise, PHRASE(MSG_GRADE_VPL_TAG, entry->place, entry->written));
    return true;
}

/* Moves on, from the start of a line, to the first that has a tag, or to the end. */
static const char *skip_to_tag(const char *at, uint32_t *line) {
    for (; *at && !find_equals(at); ++*line)
        at = strchr(at, '\n') + 1;
    return at;
}

bool vpl_read(Exercise *exercise, const char *path, const char *text) {
    Arena *arena = exercise->arena;
    uint32_t line = 1;
    for (const char *at = skip_to_tag(text, &line); *at;) {
        const char *equals = find_equals(at);
        Entry entry = {arena_printf(arena, "%s:%u", path, line++),
                       .written = g_strstrip(arena_strndup(arena, at, equals - at))};
        entry.tag = only_letters(arena, entry.written);
        at = skip_to_tag(strchr(at, '\n') + 1, &line);
        entry.value = arena_strndup(arena, equals + 1, at - equals - 1);
        if (!take_entry(exercise, &entry))
            return false;
    }
    for (uint32_t i = 0; i < exercise->cases.count; i++)
        if (exercise->cases.items[i].outputs.count == 0)
            return exercise_refuse(
                exercise, PHRASE(MSG_GRADE_VPL_NO_OUTPUT, path, exercise->cases.items[i].name));
    return true;
}
