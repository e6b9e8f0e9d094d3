/* Declarations of variables. A size that is constant goes into the symbol, where it lets indices
 * be checked before the program runs. A wrong size counts as unknown, so its array can still be
 * used without drawing more errors.
 */
#include "base/language.h"
#include "semantic/checker.h"
#include "semantic/messages.def"

Type check_rank(Checker *checker, Name name, Type type) {
    if (type.rank <= LIMIT_ARRAY_RANK)
        return type;
    report(checker, name.span,
           PHRASE(MSG_SEM_TOO_MANY_DIMENSIONS, name.text, phrase_number(checker->arena, type.rank),
                  phrase_number(checker->arena, LIMIT_ARRAY_RANK)));
    return ERROR_TYPE;
}

/* Gives the size if it is a sound constant, and 0 otherwise. */
static int32_t check_size(Checker *checker, Expr *size, Name array) {
    BaseType type = check_value(checker, size);
    if (type == TYPE_REAL)
        report(checker, size->span,
               PHRASE(MSG_SEM_REAL_SIZE, array.text, report_quote(checker, size->span)));
    int32_t value;
    if (type != TYPE_INTEGER || !constant_fold(size, &value))
        return 0;
    if (value >= 1)
        return value;
    report(checker, size->span,
           PHRASE(MSG_SEM_SIZE_BELOW_ONE, array.text, phrase_number(checker->arena, value)));
    return 0;
}

static bool check_element_count(Checker *checker, const Expr *array, const int32_t *sizes) {
    int64_t elements = 1;
    for (uint32_t i = 0; i < array->type.rank; i++) {
        elements *= MAX(sizes[i], 1);
        if (elements > LIMIT_ARRAY_ELEMENTS) {
            report(checker, array->span,
                   PHRASE(MSG_SEM_TOO_MANY_ELEMENTS, report_quote(checker, array->span),
                          phrase_number(checker->arena, LIMIT_ARRAY_ELEMENTS)));
            return false;
        }
    }
    return true;
}

static void declare_variable(Checker *checker, BaseType base, Expr *variable) {
    Name name = variable->as.variable.name;
    ExprList written_sizes = variable->as.variable.indices;
    Type type = check_rank(checker, name, (Type){base, written_sizes.count});
    variable->type = type;
    if (type.base == TYPE_ERROR)
        check_leftovers(checker, written_sizes);

    /* The sizes come before the name is declared: in `inteiro: n[n]`, the size is an earlier `n`.
     */
    int32_t sizes[LIMIT_ARRAY_RANK] = {0};
    for (uint32_t i = 0; i < type.rank; i++)
        sizes[i] = check_size(checker, written_sizes.items[i], name);
    bool fits = check_element_count(checker, variable, sizes);

    SymbolKind kind = checker->function ? SYMBOL_LOCAL : SYMBOL_GLOBAL;
    Symbol *symbol = scope_declare_variable(checker, kind, name, type);
    for (uint32_t i = 0; fits && i < type.rank; i++)
        symbol->sizes[i] = sizes[i];
    variable->as.variable.symbol = symbol;
}

void check_declaration(Checker *checker, Declaration *declaration) {
    for (uint32_t i = 0; i < declaration->variables.count; i++)
        declare_variable(checker, declaration->base, declaration->variables.items[i]);
    if (declaration->initial)
        check_assignment(checker, declaration->initial);
}
