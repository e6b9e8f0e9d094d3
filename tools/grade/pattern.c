#include "tools/grade/pattern.h"

#include <glib.h>
#include <regex.h>
#include <string.h>

static PatternSearch search(const char *pattern, int flags, const char *text) {
    regex_t compiled;
    if (regcomp(&compiled, pattern, flags | REG_EXTENDED | REG_NOSUB) != 0)
        return PATTERN_INVALID;
    int status = regexec(&compiled, text, 0, NULL, 0);
    regfree(&compiled);
    return status == 0 ? PATTERN_FOUND : PATTERN_ABSENT;
}

PatternSearch pattern_search(const char *pattern, bool any_case, bool by_line, const char *text) {
    int flags = (any_case ? REG_ICASE : 0) | (by_line ? REG_NEWLINE : 0);
    /* Back-references are no part of POSIX's extended expressions, and can take for ever. */
    if (search(pattern, flags, "") == PATTERN_INVALID ||
        search("\\\\[1-9]", 0, pattern) == PATTERN_FOUND)
        return PATTERN_INVALID;
#ifdef __GLIBC__
    /* Its regexec starts again at each byte, so that /.*x/ takes hours over a long output. Tied to
     * the start of the text, the pattern needs one pass. But glibc lets a `^` match after a line
     * end that the tie has consumed, so a pattern that has one must then be tried as it was
     * written.
     */
    g_autofree char *tied = g_strdup_printf("\\`(.|\n)*(%s)", pattern);
    PatternSearch result = search(tied, flags, text);
    return result == PATTERN_FOUND && strchr(pattern, '^') ? search(pattern, flags, text) : result;
#else
    return search(pattern, flags, text);
#endif
}
