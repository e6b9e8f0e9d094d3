/* Changing random bytes nearly always breaks the syntax, and then the later phases see nothing. So
 * half of the mutations move whole words, brackets and lines, and often leave a program that
 * parses.
 */
#include <glib.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* libFuzzer's own mutations. */
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t room);

typedef struct {
    size_t start, length;
} Part;

typedef Part PartFinder(const uint8_t *bytes, size_t size, size_t at);

static Part line_at(const uint8_t *bytes, size_t size, size_t at) {
    size_t start = at, end = at + 1;
    while (start > 0 && bytes[start - 1] != '\n')
        start--;
    while (end < size && bytes[end - 1] != '\n')
        end++;
    return (Part){start, end - start};
}

static bool is_in_word(uint8_t byte) {
    return g_ascii_isalnum(byte) || byte == '_' || byte == '.' || byte >= 0x80;
}

/* The next name or number. */
static Part word_at(const uint8_t *bytes, size_t size, size_t at) {
    while (at < size && !is_in_word(bytes[at]))
        at++;
    size_t start = at, end = at;
    while (start > 0 && is_in_word(bytes[start - 1]))
        start--;
    while (end < size && is_in_word(bytes[end]))
        end++;
    return (Part){start, end - start};
}

/* The next word, with the arguments or indices that follow it. */
static Part factor_at(const uint8_t *bytes, size_t size, size_t at) {
    Part word = word_at(bytes, size, at);
    size_t end = word.start + word.length;
    for (int open = 0; end < size && (open > 0 || bytes[end] == '(' || bytes[end] == '['); end++)
        open += (bytes[end] == '(' || bytes[end] == '[') - (bytes[end] == ')' || bytes[end] == ']');
    return (Part){word.start, end - word.start};
}

/* Puts a part of `donor` in the place of a like part of `bytes`. Returns the new size. */
static size_t graft(uint8_t *bytes, size_t size, size_t room, const uint8_t *donor,
                    size_t donor_size, unsigned seed) {
    PartFinder *const finders[] = {line_at, word_at, factor_at};
    PartFinder *find = finders[rand_r(&seed) % G_N_ELEMENTS(finders)];
    Part old = find(bytes, size, rand_r(&seed) % size);
    Part new = find(donor, donor_size, rand_r(&seed) % donor_size);
    if (find == line_at && rand_r(&seed) % 2)
        old.length = 0;
    else if (rand_r(&seed) % 8 == 0)
        new.length = 0;

    g_autoptr(GString) text = g_string_new_len((const char *)bytes, (gssize)size);
    g_string_erase(text, (gssize)old.start, (gssize)old.length);
    g_string_insert_len(text, (gssize)old.start, (const char *)donor + new.start,
                        (gssize) new.length);
    size = MIN(text->len, room);
    memcpy(bytes, text->str, size);
    return size;
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed) {
    if (size == 0 || rand_r(&seed) % 2)
        return LLVMFuzzerMutate(bytes, size, room);
    return graft(bytes, size, room, bytes, size, seed);
}

size_t LLVMFuzzerCustomCrossOver(const uint8_t *first, size_t first_size, const uint8_t *second,
                                 size_t second_size, uint8_t *out, size_t room, unsigned seed) {
    size_t size = MIN(first_size, room);
    if (size == 0 || second_size == 0)
        return 0;
    memcpy(out, first, size);
    return graft(out, size, room, second, second_size, seed);
}
