/* Kernels: the long, tight loops over arrays that tools/optimize/ rewrites. The arrays may be one
 * and the same, so that a turn reads what an earlier one wrote. With --faults, a loop may run one
 * element too far, and a large element or an unscaled sum may overflow at any turn.
 *
 *     k(a[], b[], M[][], n)      the loop, with its counter from 1 to n - 2
 *     g()                        fills a matrix, passes its rows to k, and prints it
 */
#include "tools/gen/writer.h"

enum { ROWS = 3, ELEMENT_BOUND = 40000 };

static const char *pick(Writer *writer, const char *const *texts, uint32_t count) {
    return texts[choose(writer->choices, count)];
}
#define PICK(writer, ...)                                                                          \
    pick(writer, (const char *[]){__VA_ARGS__},                                                    \
         sizeof(const char *[]){__VA_ARGS__} / sizeof(char *))

static const char *write_access(Writer *writer) {
    const char *row = PICK(writer, "a", "b", "M[0]", "M[1]", "M[n - n + 1]");
    const char *index = dares(writer, 3)
                            ? PICK(writer, "i + 2", "i - 2", "n", "j + 2")
                            : PICK(writer, "i", "i", "i", "i - 1", "i + 1", "n - 1 - i", "5", "j");
    return TEXT_OF(writer, "%s[%s]", row, index);
}

/* Within ELEMENT_BOUND, unless it dares. */
static const char *write_combination(Writer *writer, const char *left) {
    const char *right =
        choose_chance(writer->choices, 25) ? PICK(writer, "t", "i", "3") : write_access(writer);
    const char *sign = PICK(writer, "+", "-", "*");
    if (dares(writer, 40))
        return TEXT_OF(writer, "%s %s %s", left, sign, right);
    return TEXT_OF(writer, "(%s %s %s) / %d", left, sign, right, *sign == '*' ? ELEMENT_BOUND : 2);
}

static void write_kernel_statement(Writer *writer) {
    enum { STORE, UPDATE, SUM, COUNT };
    const char *element = write_access(writer);
    switch (choose(writer->choices, 4)) {
    case STORE:
        write_line(writer, "    %s := %s", element,
                   write_combination(writer, write_access(writer)));
        break;
    case UPDATE:
        write_line(writer, "    %s := %s", element, write_combination(writer, element));
        break;
    case SUM: write_line(writer, "    s := s + %s", write_combination(writer, element)); break;
    default: write_line(writer, "    se %s > t então s := s + 1 fim", element); break;
    }
}

static void write_kernel_loop(Writer *writer) {
    bool down = choose_chance(writer->choices, 30);
    int stride = choose_chance(writer->choices, 15) ? 2 : 1, margin = 1 - dares(writer, 8);
    write_line(writer, down ? "  i := n - 2" : "  i := 1");
    write_line(writer, "  repita");
    if (choose_chance(writer->choices, 40))
        write_line(writer, "    t := %s", write_access(writer));
    do
        write_kernel_statement(writer);
    while (choose_chance(writer->choices, 35));
    write_line(writer, "    j := j + 1");
    write_line(writer, "    i := i %c %d", down ? '-' : '+', stride);
    if (choose_chance(writer->choices, 15)) /* the counter has already moved */
        write_line(writer, "    s := s - a[i %c %d]", down ? '+' : '-', stride);
    const char *limit =
        down ? TEXT_OF(writer, "%d", margin - 1) : TEXT_OF(writer, "n - %d", margin);
    const char *test = choose_chance(writer->choices, 30)
                           ? TEXT_OF(writer, "!(i %s %s)", down ? ">" : "<", limit)
                           : TEXT_OF(writer, "i %s %s", down ? "<=" : ">=", limit);
    bool leaves_early = choose_chance(writer->choices, 15);
    write_line(writer, "  até %s%s", test, leaves_early ? " || s > 30000" : "");
}

static void write_for_each_element(Writer *writer, uint32_t columns, const char *statement) {
    write_line(writer, "  r := 0\n  repita\n    i := 0\n    repita\n      %s", statement);
    write_line(writer, "      i := i + 1\n    até i = %u\n    r := r + 1\n  até r = %d", columns,
               ROWS);
}

static void write_kernel_caller(Writer *writer, const char *name, const char *kernel) {
    uint32_t columns = 26 + choose(writer->choices, 12);
    write_line(writer, "\n%s()\n  inteiro: M[%d][%u], r, i", name, ROWS, columns);
    const char *scale = PICK(writer, "1", "40", "2000");
    write_for_each_element(writer, columns,
                           TEXT_OF(writer, "M[r][i] := (i * 7 / 3 - i * 2 - r * 3) * %s", scale));
    if (dares(writer, 60)) {
        uint32_t row = choose(writer->choices, ROWS), column = choose(writer->choices, columns);
        write_line(writer, "  M[%u][%u] := %s", row, column,
                   PICK(writer, "2147483647", "-2147483648", "1073741824", "-1073741825", "46341",
                        "65536"));
    }
    uint32_t first = choose(writer->choices, ROWS), second = choose(writer->choices, ROWS);
    write_line(writer, "  %s(M[%u], M[%u], M, %u)", kernel, first, second, columns);
    write_for_each_element(writer, columns, "escreva(M[r][i])");
    write_line(writer, "fim");
}

void write_kernel(Writer *writer) {
    const char *kernel = new_name(writer, "k");
    writer->indent = 0;
    write_line(writer, "\n%s(inteiro: a[], inteiro: b[], inteiro: M[][], inteiro: n)", kernel);
    write_line(writer, "  inteiro: i, j, s, t\n  j := 1\n  s := 0\n  t := 2");
    write_kernel_loop(writer);
    write_line(writer, "  escreva(s)\n  escreva(i)\nfim");
    Routine caller = {.name = new_name(writer, "g"), .has_effects = true, .work = MOST_WORK};
    write_kernel_caller(writer, caller.name, kernel);
    LIST_APPEND(writer->arena, writer->routines, caller);
}
