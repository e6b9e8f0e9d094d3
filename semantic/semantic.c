/* The steps of semantic analysis, in order. checker.h says which file does what. */
#include "semantic/checker.h"

void semantic_check(Arena *arena, const Source *source, Program *program, Dialect dialect,
                    Diagnostics *diagnostics) {
    /* Equal names share one address, so these tables never read a name's letters. */
    g_autoptr(GHashTable) functions = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) globals = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) locals = g_hash_table_new(NULL, NULL);
    Checker checker = {.arena = arena,
                       .source = source,
                       .program = program,
                       .dialect = dialect,
                       .diagnostics = diagnostics,
                       .functions = functions,
                       .globals = globals,
                       .locals = locals};

    /* Headers come first, so that a call can be checked before the body of its function. */
    check_headers(&checker);
    check_block(&checker, program->items);
    unknown_end_file(&checker);
    check_usage(&checker);
    check_flow(&checker);
    mark_recursive_functions(program);
}
