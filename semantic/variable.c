/* A use of a variable: find its symbol, then check its indices. Each index takes one dimension
 * off the type: if `M` is an `inteiro[][]`, `M[i]` is an `inteiro[]` and `M[i][j]` an `inteiro`.
 */
#include "semantic/checker.h"
#include "semantic/messages.def"

static const char *count_indices(Checker *checker, uint32_t count) {
    return report_count(checker, count, MSG_SEM_ONE_INDEX, MSG_SEM_MANY_INDICES);
}

static bool check_index_type(Checker *checker, Expr *index, Name array) {
    BaseType type = check_value(checker, index);
    if (type == TYPE_REAL)
        report(checker, index->span,
               PHRASE(MSG_SEM_REAL_INDEX, array.text, report_quote(checker, index->span)));
    return type == TYPE_INTEGER;
}

static bool check_index_range(Checker *checker, const Expr *index, const Symbol *array,
                              uint32_t dimension) {
    int32_t size = array->sizes[dimension];
    int32_t value;
    if (size == 0 || !constant_fold(index, &value) || (value >= 0 && value < size))
        return true;
    Arena *arena = checker->arena;
    Message message = array->type.rank == 1 ? MSG_SEM_INDEX_RANGE : MSG_SEM_INDEX_RANGE_DIMENSION;
    Diagnostic *error =
        report(checker, index->span,
               PHRASE(message, phrase_number(arena, value), array->name.text,
                      phrase_number(arena, size - 1), phrase_number(arena, dimension + 1)));
    diagnostic_note_at(error, array->name.span,
                       PHRASE(MSG_SEM_INDICES_START_AT_ZERO, phrase_number(arena, size),
                              phrase_number(arena, size - 1)));
    return false;
}

static void report_index_count(Checker *checker, const Expr *variable) {
    const Symbol *symbol = variable->as.variable.symbol;
    const char *name = symbol->name.text;
    uint32_t given = variable->as.variable.indices.count;
    Phrase phrase = PHRASE(MSG_SEM_INDEX_COUNT, name, count_indices(checker, symbol->type.rank),
                           phrase_number(checker->arena, given));
    if (symbol->type.rank == 0)
        phrase.message = MSG_SEM_NOT_AN_ARRAY;
    else if (given == 0)
        phrase.message = MSG_SEM_WHOLE_ARRAY;
    report_declaration(checker, report(checker, variable->span, phrase), symbol);
}

static Type check_variable(Checker *checker, Expr *variable, bool is_written) {
    Name name = variable->as.variable.name;
    ExprList indices = variable->as.variable.indices;
    Symbol *symbol = scope_lookup_variable(checker, name.text);
    variable->as.variable.symbol = symbol;
    if (!symbol)
        unknown_variable(checker, variable, is_written);

    bool sound = true;
    for (uint32_t i = 0; i < indices.count; i++)
        sound &= check_index_type(checker, indices.items[i], name);
    if (!sound || !symbol || symbol->type.base == TYPE_ERROR)
        return ERROR_TYPE;
    if (indices.count > symbol->type.rank) {
        report_index_count(checker, variable);
        return ERROR_TYPE;
    }
    for (uint32_t i = 0; i < indices.count; i++)
        sound &= check_index_range(checker, indices.items[i], symbol, i);
    return sound ? (Type){symbol->type.base, symbol->type.rank - indices.count} : ERROR_TYPE;
}

Type check_variable_read(Checker *checker, Expr *variable) {
    variable->type = check_variable(checker, variable, false);
    usage_note_read(checker, variable);
    return variable->type;
}

static bool has_real_index(const Expr *variable) {
    ExprList indices = variable->as.variable.indices;
    for (uint32_t i = 0; i < indices.count; i++)
        if (indices.items[i]->type.base == TYPE_REAL)
            return true;
    return false;
}

Type check_variable_written(Checker *checker, Expr *variable) {
    variable->type = check_variable(checker, variable, true);
    Symbol *symbol = variable->as.variable.symbol;
    if (symbol && !has_real_index(variable))
        symbol->written = true;
    return variable->type;
}

bool require_scalar(Checker *checker, Expr *expr) {
    if (expr->type.rank == 0)
        return true;
    /* No other kind of expression has the type of an array. */
    report_index_count(checker, expr);
    set_type(expr, ERROR_TYPE);
    return false;
}
