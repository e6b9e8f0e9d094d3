/* Finding the submissions in a folder, as Moodle's download unpacks:
 *
 *     turma/Ana Conceição_123_assignsubmission_file/Lista 1.TPP
 *
 * Links are not followed: one could lead round in a circle, or to the teacher's solution.
 */
#include "tools/grade/submission.h"

#include <string.h>

#include "tools/grade/files.h"
#include "tools/grade/messages.def"

typedef struct {
    Arena *arena;
    Language language;
    Submissions *found;
} Search;

void submission_set_aside(Submission *submission, Phrase why) {
    submission->verdict = GRADE_NOT_GRADED;
    submission->why = why;
}

/* The name in "NAME_123_assignsubmission_…", wherever that stands in the path, or NULL. */
static const char *student_in(Arena *arena, const char *path) {
    const char *end = strstr(path, "_assignsubmission_");
    if (!end)
        return NULL;
    while (end > path && g_ascii_isdigit(end[-1]))
        end--;
    end -= end > path && end[-1] == '_';
    const char *start = end;
    while (start > path && start[-1] != '/')
        start--;
    return arena_strndup(arena, start, end - start);
}

static Submission *add(Search *search, const char *path) {
    Submission submission = {path, .student = student_in(search->arena, path)};
    LIST_APPEND(search->arena, *search->found, submission);
    return &search->found->items[search->found->count - 1];
}

static bool has_program(Names names) {
    for (uint32_t i = 0; i < names.count; i++)
        if (files_have_extension(names.items[i], ".tpp"))
            return true;
    return false;
}

static void count_siblings(Submissions *found, uint32_t first) {
    for (uint32_t i = first; i < found->count; i++)
        found->items[i].siblings = found->count - first - 1;
}

/* Returns whether it holds anything but folders without a program. */
static bool search_folder(Search *search, const char *folder, bool is_root);

/* Likewise. A folder without a program is added if it may be a student's. */
static bool search_entry(Search *search, const char *path, bool may_be_a_student) {
    bool is_folder = g_file_test(path, G_FILE_TEST_IS_DIR);
    if (!is_folder && !files_have_extension(path, ".tpp")) {
        /* Moodle can also put all the files in one folder, each under its student's name. */
        if (may_be_a_student && student_in(search->arena, path))
            submission_set_aside(add(search, path), PHRASE(MSG_GRADE_NOT_A_PROGRAM));
        return false;
    }
    if (g_file_test(path, G_FILE_TEST_IS_SYMLINK)) {
        submission_set_aside(add(search, path), PHRASE(MSG_GRADE_LINK));
    } else if (!is_folder) {
        add(search, path);
    } else if (!search_folder(search, path, false)) {
        if (may_be_a_student)
            submission_set_aside(add(search, path), PHRASE(MSG_GRADE_NO_PROGRAM));
        return false;
    }
    return true;
}

static bool search_folder(Search *search, const char *folder, bool is_root) {
    Arena *arena = search->arena;
    Names names;
    Message reason;
    if (!files_list(arena, folder, &names, &reason)) {
        submission_set_aside(add(search, folder),
                             PHRASE(MSG_GRADE_UNREADABLE, message_text(search->language, reason)));
        return true;
    }
    /* In a student's own folder, another with only pictures is nobody's submission. */
    bool is_moodles = student_in(arena, folder) != NULL;
    bool is_a_students = is_moodles || (!is_root && has_program(names));
    uint32_t first = search->found->count;
    bool has_any = false;
    for (uint32_t i = 0; i < names.count; i++)
        has_any |= search_entry(search, files_join(arena, folder, names.items[i]), !is_a_students);
    if (!has_any && !is_root)
        search->found->count = first; /* it is reported as a whole */
    if (is_moodles)
        count_siblings(search->found, first);
    return has_any;
}

void submissions_find(Arena *arena, Language language, const char *path, Submissions *found) {
    Search search = {arena, language, found};
    uint32_t before = found->count;
    if (!g_file_test(path, G_FILE_TEST_IS_DIR))
        add(&search, path);
    else if (!search_folder(&search, path, true) && found->count == before)
        submission_set_aside(add(&search, path), PHRASE(MSG_GRADE_NO_PROGRAM));
}

void submissions_drop_repeats(Submissions *found) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < found->count; i++)
        if (g_hash_table_add(seen, g_canonicalize_filename(found->items[i].path, NULL)))
            found->items[kept++] = found->items[i];
    found->count = kept;
}
