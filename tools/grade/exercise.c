#include "tools/grade/exercise.h"

#include <string.h>

#include "tools/grade/files.h"
#include "tools/grade/messages.def"
#include "tools/grade/vpl.h"
#include "tools/process/messages.def"

/* The files of one case. Either may be NULL. */
typedef struct {
    const char *name, *input, *output;
} Pair;

typedef struct {
    const char *place; /* where it was found */
    LIST_OF(Pair *) pairs;
    const char *output_folder, *output_extension; /* for the outputs that are missing */
} Layout;

bool exercise_refuse(Exercise *exercise, Phrase mistake) {
    exercise->mistake = mistake;
    return false;
}

static bool refuse_file(Exercise *exercise, const char *path, Message reason) {
    return exercise_refuse(
        exercise, PHRASE(MSG_FILE_UNREADABLE, path, message_text(exercise->language, reason)));
}

/* Text as any editor saves it */

/* Windows PowerShell's `>` writes UTF-16. Returns NULL for what is not text. */
static char *decode(const char *bytes, size_t size) {
    if (g_str_has_prefix(bytes, "\xFF\xFE") || g_str_has_prefix(bytes, "\xFE\xFF"))
        return g_convert(bytes, (gssize)size, "UTF-8", "UTF-16", NULL, NULL, NULL);
    if (strlen(bytes) < size)
        return NULL;
    return g_utf8_make_valid(bytes + (g_str_has_prefix(bytes, "\uFEFF") ? strlen("\uFEFF") : 0),
                             -1);
}

/* Every line ends in "\n", with no space before it. */
static const char *tidy_lines(Arena *arena, const char *text) {
    GString *tidy = g_string_new(NULL);
    while (*text) {
        size_t length = strcspn(text, "\r\n"), kept = length;
        while (kept > 0 && g_ascii_isspace(text[kept - 1]))
            kept--;
        g_string_append_c(g_string_append_len(tidy, text, (gssize)kept), '\n');
        text += length;
        text += *text == '\r';
        text += *text == '\n';
    }
    return arena_adopt(arena, g_string_free(tidy, FALSE));
}

static bool read_text(Exercise *exercise, const char *path, const char **text) {
    Message reason;
    g_autoptr(GBytes) bytes = files_read(path, (size_t)CASE_FILE_MIB << 20, &reason);
    if (!bytes)
        return refuse_file(exercise, path, reason);
    g_autofree char *decoded = decode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    if (!decoded)
        return refuse_file(exercise, path, MSG_GRADE_REASON_BINARY);
    *text = tidy_lines(exercise->arena, decoded);
    return true;
}

/* Finding the files */

/* A folder that is not there is as good as an empty one. */
static bool list_if_present(Exercise *exercise, const char *folder, Names *names) {
    Message reason;
    *names = (Names){0};
    return !g_file_test(folder, G_FILE_TEST_IS_DIR) ||
           files_list(exercise->arena, folder, names, &reason) ||
           refuse_file(exercise, folder, reason);
}

static bool add_file(Exercise *exercise, Layout *layout, GHashTable *by_name, const char *name,
                     const char *path, bool is_input) {
    Pair *pair = g_hash_table_lookup(by_name, name);
    if (!pair) {
        pair = ARENA_NEW(exercise->arena, Pair);
        pair->name = name;
        g_hash_table_insert(by_name, (void *)name, pair);
        LIST_APPEND(exercise->arena, layout->pairs, pair);
    }
    const char **slot = is_input ? &pair->input : &pair->output;
    if (*slot)
        return exercise_refuse(exercise, PHRASE(MSG_GRADE_USE_TWO_FILES, *slot, path));
    *slot = path;
    return true;
}

static bool find_by_extension(Exercise *exercise, const char *folder, Layout *layout) {
    *layout = (Layout){folder, .output_folder = folder, .output_extension = ".out"};
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    Names names;
    bool ok = list_if_present(exercise, folder, &names);
    for (uint32_t i = 0; ok && i < names.count; i++) {
        const char *name = names.items[i];
        bool is_input = files_have_extension(name, ".in");
        bool is_executable = g_str_equal(name, "a.out") && !g_hash_table_contains(by_name, "a");
        if (files_have_extension(name, ".sol"))
            layout->output_extension = ".sol";
        else if (is_executable || !(is_input || files_have_extension(name, ".out")))
            continue;
        const char *stem = arena_strndup(exercise->arena, name, strrchr(name, '.') - name);
        ok = add_file(exercise, layout, by_name, stem, files_join(exercise->arena, folder, name),
                      is_input);
    }
    return ok;
}

static bool find_as_boca(Exercise *exercise, const char *folder, Layout *layout) {
    Arena *arena = exercise->arena;
    const char *sides[] = {files_join(arena, folder, "input"), files_join(arena, folder, "output")};
    *layout = (Layout){sides[0], .output_folder = sides[1], .output_extension = ""};
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    bool ok = true;
    for (size_t side = 0; ok && side < G_N_ELEMENTS(sides); side++) {
        Names names;
        ok = list_if_present(exercise, sides[side], &names);
        for (uint32_t i = 0; ok && i < names.count; i++)
            ok = add_file(exercise, layout, by_name, names.items[i],
                          files_join(arena, sides[side], names.items[i]), side == 0);
    }
    return ok;
}

/* Reading them */

static bool read_pair(Exercise *exercise, const Layout *layout, const Pair *pair) {
    Arena *arena = exercise->arena;
    if (!pair->input)
        return exercise_refuse(exercise, PHRASE(MSG_GRADE_USE_NO_INPUT, pair->output));
    Case test = {pair->name, .output_path = pair->output};
    Expected expected = {.kind = MATCH_WORDS};
    if (!read_text(exercise, pair->input, &test.input) ||
        (pair->output && !read_text(exercise, pair->output, &expected.text)))
        return false;
    if (pair->output)
        LIST_APPEND(arena, test.outputs, expected);
    else
        test.output_path =
            files_join(arena, layout->output_folder,
                       arena_printf(arena, "%s%s", pair->name, layout->output_extension));
    LIST_APPEND(arena, exercise->cases, test);
    return true;
}

static bool read_pairs(Exercise *exercise, const Layout *layout) {
    for (uint32_t i = 0; i < layout->pairs.count; i++)
        if (!read_pair(exercise, layout, layout->pairs.items[i]))
            return false;
    return true;
}

static bool read_the_layout(Exercise *exercise, const char *folder) {
    Layout layouts[3];
    if (!find_by_extension(exercise, folder, &layouts[0]) ||
        !find_by_extension(exercise, files_join(exercise->arena, folder, "casos"), &layouts[1]) ||
        !find_as_boca(exercise, folder, &layouts[2]))
        return false;
    const char *vpl = files_join(exercise->arena, folder, "vpl_evaluate.cases"), *text = NULL;
    const char *place = g_file_test(vpl, G_FILE_TEST_EXISTS) ? vpl : NULL;
    const Layout *chosen = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(layouts); i++) {
        if (layouts[i].pairs.count == 0)
            continue;
        if (place)
            return exercise_refuse(exercise, PHRASE(MSG_GRADE_USE_MIXED, place, layouts[i].place));
        chosen = &layouts[i];
        place = chosen->place;
    }
    if (chosen)
        return read_pairs(exercise, chosen);
    return !place || (read_text(exercise, vpl, &text) && vpl_read(exercise, vpl, text));
}

bool exercise_read(Exercise *exercise, const char *folder) {
    if (!g_file_test(folder, G_FILE_TEST_EXISTS))
        return refuse_file(exercise, folder, MSG_REASON_MISSING);
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR))
        return exercise_refuse(exercise, PHRASE(MSG_GRADE_USE_NOT_FOLDER, folder));
    return read_the_layout(exercise, folder) &&
           (exercise->cases.count > 0 ||
            exercise_refuse(exercise, PHRASE(MSG_GRADE_USE_NO_CASES, folder)));
}
