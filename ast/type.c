#include "ast/type.h"

#include "base/bug.h"

const char *base_type_name(BaseType base) {
    switch (base) {
    case TYPE_ERROR: return "?";
    case TYPE_VOID: return "vazio";
    case TYPE_INTEGER: return "inteiro";
    case TYPE_REAL: return "flutuante";
    }
    internal_error("unknown type");
}

const char *type_name(Arena *arena, Type type) {
    if (type.rank == 0)
        return base_type_name(type.base);
    GString *name = g_string_new(base_type_name(type.base));
    for (uint32_t i = 0; i < type.rank; i++)
        g_string_append(name, "[]");
    return arena_adopt(arena, g_string_free(name, FALSE));
}
