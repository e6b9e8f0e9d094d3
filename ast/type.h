/* The types of TPP. They are so few that a type is a small value, passed by copy. */
#pragma once

#include "base/arena.h"

typedef enum {
    TYPE_ERROR, /* not known: not yet checked, or already reported. Later checks accept it */
    TYPE_VOID,  /* a call that gives no single value */
    TYPE_INTEGER,
    TYPE_REAL,
} BaseType;
typedef LIST_OF(BaseType) BaseTypeList;

typedef struct {
    BaseType base;
    uint32_t rank; /* the number of dimensions: 0 for a scalar */
} Type;

static inline Type type_scalar(BaseType base) {
    return (Type){base, 0};
}

/* "inteiro" or "flutuante"; "vazio" and "?" for the two that no program can write. */
const char *base_type_name(BaseType base);

/* Such as "flutuante[][]". */
const char *type_name(Arena *arena, Type type);
