#include "tools/grade/match.h"

#include <math.h>
#include <regex.h>
#include <string.h>

#include "base/text.h"
#include "tools/grade/messages.def"
#include "tools/process/messages.def"

static const double VPL_TOLERANCE = 1e-4;

typedef struct {
    const char *text;
    uint32_t line;
} Piece;
typedef LIST_OF(Piece) Pieces;

/* Numbers */

typedef struct {
    bool is_integer;
    double value;
} Number;

/* Decimal notation only: strtod would also take `nan` and hexadecimal. */
static bool read_number(const char *text, Number *number) {
    char *end;
    *number = (Number){!strpbrk(text, ".eE"), g_ascii_strtod(text, &end)};
    return end != text && !*end && text[strspn(text, "+-.0123456789eE")] == '\0';
}

static bool numbers_match(MatchKind kind, Number due, Number found, double tolerance) {
    if (due.is_integer)
        return found.is_integer && due.value == found.value;
    double error = fabs(due.value - found.value), size = fabs(due.value);
    if (kind == MATCH_NUMBERS)
        return error < VPL_TOLERANCE * (size == 0 ? 1 : size);
    return error <= tolerance * fmax(size, 1);
}

/* Pieces */

static bool is_part_of_a_piece(MatchKind kind, char byte) {
    if (kind == MATCH_TEXT)
        return g_ascii_isalnum(byte) || (byte & 0x80);
    return kind == MATCH_EXACT ? byte != '\n' : !g_ascii_isspace(byte);
}

/* The pieces of MATCH_EXACT are its lines, the empty ones too. */
static Pieces cut(Arena *arena, MatchKind kind, const char *text) {
    Pieces pieces = {0};
    uint32_t line = 1;
    for (char *at = arena_strndup(arena, text, strlen(text)); *at;) {
        Piece piece = {at, line};
        while (*at && is_part_of_a_piece(kind, *at))
            at++;
        line += *at == '\n';
        if (*at)
            *at++ = '\0';
        Number number;
        if (kind == MATCH_NUMBERS ? read_number(piece.text, &number)
                                  : *piece.text || kind == MATCH_EXACT)
            LIST_APPEND(arena, pieces, piece);
    }
    return pieces;
}

static bool pieces_match(MatchKind kind, const char *due, const char *found, double tolerance) {
    if (g_str_equal(due, found))
        return true;
    if (kind == MATCH_TEXT)
        return g_ascii_strcasecmp(due, found) == 0;
    g_autofree char *with_point = g_strdelimit(g_strdup(due), ",", '.');
    Number due_number, found_number;
    return kind != MATCH_EXACT && read_number(with_point, &due_number) &&
           read_number(found, &found_number) &&
           numbers_match(kind, due_number, found_number, tolerance);
}

static const char *excerpt(Arena *arena, const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return text_excerpt(arena, valid, strlen(valid));
}

/* Either piece may be NULL, past the end of its text. */
static Difference describe(Arena *arena, const Piece *due, const Piece *found, uint32_t last_line) {
    const char *line = phrase_number(arena, found ? found->line : last_line + 1);
    if (!found)
        return (Difference){PHRASE(MSG_RUN_LINE_MISSING, line, excerpt(arena, due->text)), 0};
    const char *shown = excerpt(arena, found->text);
    return (Difference){due ? PHRASE(MSG_RUN_LINE_WRONG, line, excerpt(arena, due->text), shown)
                            : PHRASE(MSG_RUN_LINE_EXTRA, line, shown),
                        found->line};
}

static bool match_pieces(Arena *arena, const Expected *expected, const char *output,
                         double tolerance, Difference *difference) {
    Arena *scratch = arena_new();
    MatchKind kind = expected->kind;
    Pieces due = cut(scratch, kind, expected->text), found = cut(scratch, kind, output);
    uint32_t skipped =
        expected->only_the_end && found.count > due.count ? found.count - due.count : 0;
    uint32_t same = 0;
    while (same < due.count && skipped + same < found.count &&
           pieces_match(kind, due.items[same].text, found.items[skipped + same].text, tolerance))
        same++;
    const Piece *next_due = same < due.count ? &due.items[same] : NULL;
    const Piece *next_found = skipped + same < found.count ? &found.items[skipped + same] : NULL;
    bool matches = !next_due && !next_found;
    if (!matches)
        *difference = describe(arena, next_due, next_found,
                               found.count > 0 ? found.items[found.count - 1].line : 0);
    arena_free(scratch);
    return matches;
}

/* Comparing the whole text */

/* The output may end in one line end more than the expected text. */
static bool ends_exactly_with(const char *output, const char *text) {
    g_autofree char *with_line_end = g_strconcat(text, "\n", NULL);
    return g_str_has_suffix(output, text) || g_str_has_suffix(output, with_line_end);
}

/* Returns what regcomp or regexec does. */
static int search(const char *pattern, int flags, const char *text) {
    regex_t compiled;
    int status = regcomp(&compiled, pattern, flags | REG_EXTENDED | REG_NOSUB);
    if (status == 0) {
        status = regexec(&compiled, text, 0, NULL, 0);
        regfree(&compiled);
    }
    return status;
}

/* regexec starts again at each byte, so that /.*x/ takes hours over a long output. Tied to the
 * start of the text, the pattern finds the same in one pass.
 */
static bool has_pattern(const Expected *expected, const char *output) {
    g_autofree char *tied = g_strdup_printf("\\`(.|\n)*(%s)", expected->text);
    return search(tied, expected->pattern_flags, output) == 0;
}

bool match_output(Arena *arena, const Expected *expected, const char *output, double tolerance,
                  Difference *difference) {
    bool is_pattern = expected->kind == MATCH_PATTERN;
    if (!is_pattern && !(expected->kind == MATCH_EXACT && expected->only_the_end))
        return match_pieces(arena, expected, output, tolerance, difference);
    if (is_pattern ? has_pattern(expected, output) : ends_exactly_with(output, expected->text))
        return true;
    *difference = (Difference){PHRASE(is_pattern ? MSG_GRADE_NO_PATTERN : MSG_GRADE_WRONG_END,
                                      excerpt(arena, expected->text), excerpt(arena, output)),
                               0};
    return false;
}

/* Choosing VPL's comparison */

/* /pattern/flags. Back-references are no part of POSIX's extended expressions. */
static bool read_pattern(Arena *arena, const char *text, Expected *expected) {
    const char *flags = strrchr(text, '/') + 1;
    *expected = (Expected){MATCH_PATTERN, arena_strndup(arena, text + 1, flags - text - 2),
                           .pattern_flags = (strchr(flags, 'i') ? REG_ICASE : 0) |
                                            (strchr(flags, 'm') ? REG_NEWLINE : 0)};
    int status = search(expected->text, expected->pattern_flags, "");
    return flags[strspn(flags, "im ")] == '\0' && (status == 0 || status == REG_NOMATCH) &&
           search("\\\\[1-9]", 0, expected->text) != 0;
}

bool match_read_vpl(Arena *arena, const char *text, Expected *expected) {
    bool starred = text[0] == '*';
    const char *rest = text + starred;
    size_t length = strlen(rest);
    if (length > 1 && rest[0] == '"' && rest[length - 1] == '"') {
        *expected = (Expected){MATCH_EXACT, arena_strndup(arena, rest + 1, length - 2),
                               .only_the_end = starred};
        return true;
    }
    if (text[0] == '/' && strchr(text + 1, '/'))
        return read_pattern(arena, text, expected);
    const char *unstarred = g_strdelimit(arena_strndup(arena, rest, length), "*", ' ');
    bool all_numbers =
        cut(arena, MATCH_NUMBERS, unstarred).count == cut(arena, MATCH_WORDS, unstarred).count;
    *expected = (Expected){all_numbers ? MATCH_NUMBERS : MATCH_TEXT, unstarred,
                           .only_the_end = starred || !all_numbers};
    return true;
}
