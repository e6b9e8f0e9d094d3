/* What the fuzzer can do with an input. Each function aborts if a promise is broken. */
#pragma once

#include "tests/fuzz/dice.h"

/* A NUL follows the bytes, which may have others. */
typedef void Job(const char *bytes, size_t size, Dice *dice);

Job fuzz_program, fuzz_expression; /* program.c */
Job fuzz_editing;                  /* editing.c */
Job fuzz_messages;                 /* messages.c */
Job fuzz_exercise;                 /* exercise.c */
Job fuzz_class;                    /* class.c */

/* views.c. Each shows one view, or mostly none: of a source that was scanned, parsed, given its
 * symbols, or checked without errors.
 */
void show_scanned(const Compilation *compilation, Dice *dice);
void show_parsed(const Compilation *compilation, Dice *dice);
void show_symbols(const Compilation *compilation, Dice *dice);
void show_checked(const Compilation *compilation, Dice *dice);
void show_expression(const Compilation *compilation, bool typed, Dice *dice);

/* wasm.c, for a program that was checked without errors. */
void translate_to_wasm(const Compilation *compilation, Dice *dice);
