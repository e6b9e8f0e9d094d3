/* The language server, used as an editor would: it opens the input as a program, asks about places
 * in it, deletes a part, and asks again. The editor counts lines and columns by itself.
 */
#include <stdlib.h>
#include <string.h>

#include "tests/fuzz/jobs.h"
#include "tests/fuzz/session.h"

#define URI "file:///fuzz.tpp"

enum { VERSIONS = 2, REQUESTS_OF_EACH = 4, REQUEST_FAILED = -32803 };

typedef struct {
    Dice *dice;
    LspOptions options;
    unsigned unit_bits; /* of the encoding that columns count: 8, 16 or 32 */
    GString *input;
    int requests;
} Editor;

/* Places */

typedef struct {
    const char *at;
    json_int_t line, column;
} Cursor;

static void advance(const Editor *editor, Cursor *cursor) {
    const char *at = cursor->at, *next = g_utf8_next_char(at);
    if (*at == '\n' || *at == '\r') {
        *cursor = (Cursor){next + (at[0] == '\r' && at[1] == '\n'), cursor->line + 1, 0};
        return;
    }
    bool is_a_pair = editor->unit_bits == 16 && next - at == 4;
    cursor->column += editor->unit_bits == 8 ? next - at : 1 + is_a_pair;
    cursor->at = next;
}

/* Mostly in the text, and at times past the end of a line or of the file. */
static json_t *roll_position(const Editor *editor, const char *text) {
    const char *goal = text + roll(editor->dice, strlen(text) + 1);
    Cursor cursor = {.at = text};
    while (*cursor.at && (cursor.at < goal || g_ascii_isspace(*cursor.at)))
        advance(editor, &cursor);
    cursor.line += roll(editor->dice, 16) == 0;
    cursor.column += roll(editor->dice, 8) == 0;
    return json_pack("{s:I, s:I}", "line", cursor.line, "character", cursor.column);
}

/* Aborts unless the position is in the text, and between two characters. */
static const char *find_position(const Editor *editor, const char *text, json_t *position) {
    json_int_t line, column;
    g_assert(json_unpack(position, "{s:I, s:I}", "line", &line, "character", &column) == 0);
    Cursor cursor = {.at = text};
    while (cursor.line != line || cursor.column != column) {
        g_assert(*cursor.at);
        advance(editor, &cursor);
    }
    return cursor.at;
}

/* Asking */

static void send(Editor *editor, const char *method, bool is_a_request, json_t *params) {
    json_auto_t *message =
        json_pack("{s:s, s:s, s:o}", "jsonrpc", "2.0", "method", method, "params", params);
    if (is_a_request)
        json_object_set_new(message, "id", json_integer(editor->requests++));
    char *body = json_dumps(message, JSON_COMPACT);
    session_append(editor->input, body, strlen(body));
    free(body);
}

static void initialize(Editor *editor) {
    static const char ABLE[] = "{\"hover\": {\"contentFormat\": [\"markdown\"]},"
                               "\"publishDiagnostics\": {\"relatedInformation\": true},"
                               "\"documentSymbol\": {\"hierarchicalDocumentSymbolSupport\": true}}";
    g_autofree char *encoding = g_strdup_printf("utf-%u", editor->unit_bits);
    send(editor, "initialize", true,
         json_pack("{s:{s:{s:[s]}, s:o}}", "capabilities", "general", "positionEncodings", encoding,
                   "textDocument", json_loads(roll(editor->dice, 2) ? ABLE : "{}", 0, NULL)));
}

/* A method ignores the parameters that are another's. */
static void ask(Editor *editor, const char *text) {
    static const char *const METHODS[] = {
        "hover",  "definition", "references", "completion", "prepareRename",  "rename",
        "rename", "rename",     "codeAction", "codeAction", "documentSymbol", "formatting"};
    static const char *const NAMES[] = {"novo", "a", "i",   "n",  "ação", "principal",
                                        "main", "e", "fim", "Se", "1a",   ""};
    g_autofree char *method = g_strconcat("textDocument/", ROLL_AMONG(editor->dice, METHODS), NULL);
    json_t *position = roll_position(editor, text);
    const char *name = ROLL_AMONG(editor->dice, NAMES);
    send(editor, method, true,
         json_pack("{s:{s:s}, s:o, s:{s:{s:i, s:i}, s:O}, s:s, s:{s:b}}", "textDocument", "uri",
                   URI, "position", position, "range", "start", "line", 0, "character", 0, "end",
                   position, "newName", name, "context", "includeDeclaration",
                   roll(editor->dice, 2)));
}

static void send_text(Editor *editor, int version, const char *text) {
    send(editor, version == 0 ? "textDocument/didOpen" : "textDocument/didChange", false,
         json_pack("{s:{s:s, s:i, s:s}, s:[{s:s}]}", "textDocument", "uri", URI, "version", version,
                   "text", text, "contentChanges", "text", text));
}

static char *without_a_part(const char *text, Dice *dice) {
    const char *start = g_utf8_offset_to_pointer(text, roll(dice, g_utf8_strlen(text, -1) + 1));
    const char *end = start;
    for (unsigned count = roll(dice, 12); count > 0 && *end; count--)
        end = g_utf8_next_char(end);
    return g_strdup_printf("%.*s%s", (int)(start - text), text, end);
}

/* Judging the answers */

/* Aborts if two edits overlap. */
static char *apply_edits(const Editor *editor, const char *text, const json_t *edits) {
    GString *edited = g_string_new(NULL);
    const char *rest = text;
    for (size_t i = 0; i < json_array_size(edits); i++) {
        json_t *start, *end;
        const char *replacement;
        g_assert(json_unpack(json_array_get(edits, i), "{s:{s:o, s:o}, s:s}", "range", "start",
                             &start, "end", &end, "newText", &replacement) == 0);
        const char *first = find_position(editor, text, start);
        g_assert(first >= rest);
        g_string_append(g_string_append_len(edited, rest, first - rest), replacement);
        rest = find_position(editor, text, end);
    }
    return g_string_free(g_string_append(edited, rest), FALSE);
}

/* Of every range and every list of edits, wherever it is in `value`. */
static void require_places(const Editor *editor, const char *text, json_t *value) {
    json_t *start = json_object_get(value, "start"), *end = json_object_get(value, "end");
    if (start)
        g_assert(find_position(editor, text, start) <= find_position(editor, text, end));
    g_free(apply_edits(editor, text, json_object_get(value, URI)));
    for (size_t i = 0; i < json_array_size(value); i++)
        require_places(editor, text, json_array_get(value, i));
    for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at))
        require_places(editor, text, json_object_iter_value(at));
}

static bool compiles(const Editor *editor, const char *text) {
    g_autoptr(Compilation) compilation =
        compilation_new("fuzz.tpp", text, strlen(text), editor->options.compilation);
    return compilation_parse(compilation) && compilation_check(compilation);
}

/* Only a rename may be refused. Neither it nor formatting breaks a program. */
static void require_response(const Editor *editor, const char *text, const json_t *response) {
    const json_t *error = json_object_get(response, "error");
    g_assert(!error || json_integer_value(json_object_get(error, "code")) == REQUEST_FAILED);
    const json_t *result = json_object_get(response, "result");
    bool is_formatting = json_object_get(json_array_get(result, 0), "newText");
    const json_t *edits =
        is_formatting ? result : json_object_get(json_object_get(result, "changes"), URI);
    g_autofree char *edited = apply_edits(editor, text, edits);
    g_assert(!edits || !compiles(editor, text) || compiles(editor, edited));
}

/* Each text gets its diagnostics, and then each request its response, in order. */
static void require_answers(const Editor *editor, char *const *texts, const json_t *messages) {
    g_assert(json_array_size(messages) == (size_t)editor->requests + VERSIONS);
    size_t next = 1;
    json_int_t id = 1;
    for (int version = 0; version < VERSIONS; version++) {
        json_t *published = json_object_get(json_array_get(messages, next++), "params");
        g_assert(json_integer_value(json_object_get(published, "version")) == version);
        require_places(editor, texts[version], published);
        for (int i = 0; i < REQUESTS_OF_EACH; i++) {
            json_t *response = json_array_get(messages, next++);
            g_assert(json_integer_value(json_object_get(response, "id")) == id++);
            require_places(editor, texts[version], response);
            require_response(editor, texts[version], response);
        }
    }
}

void fuzz_editing(const char *bytes, size_t size, Dice *dice) {
    g_autoptr(GString) input = g_string_new(NULL);
    Editor editor = {dice, .input = input};
    editor.options.compilation = roll_options(dice);
    editor.options.compilation.encoding = NULL;
    editor.options.hide_warnings = roll(dice, 8) == 0;
    editor.unit_bits = 8U << roll(dice, 3);
    g_autofree char *whole = g_utf8_make_valid(bytes, (gssize)size);
    g_autofree char *changed = without_a_part(whole, dice);
    char *const texts[VERSIONS] = {whole, changed};

    initialize(&editor);
    for (int version = 0; version < VERSIONS; version++) {
        send_text(&editor, version, texts[version]);
        for (int i = 0; i < REQUESTS_OF_EACH; i++)
            ask(&editor, texts[version]);
    }
    json_auto_t *messages = session_run(input, editor.options);
    require_answers(&editor, texts, messages);
}
