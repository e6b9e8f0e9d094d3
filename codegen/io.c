/* `leia` and `escreva`: calls to the runtime, or, without checks, straight to scanf and printf. */
#include <math.h>

#include "codegen/generator.h"
#include "codegen/messages.def"

/* The program has one copy of each format, which its name finds. */
typedef struct {
    const char *name, *text;
} Format;

static LLVMValueRef format_string(Generator *gen, Format format) {
    LLVMValueRef known = LLVMGetNamedGlobal(gen->module, format.name);
    return known ? LLVMConstPointerCast(known, gen->byte_pointer)
                 : constant_string(gen, format.text, format.name);
}

/* Calls scanf or printf, which take a format and then anything. */
static void call_with_format(Generator *gen, const char *name, Format format,
                             LLVMValueRef argument) {
    LLVMValueRef function = LLVMGetNamedFunction(gen->module, name);
    if (!function)
        function = LLVMAddFunction(gen->module, name,
                                   LLVMFunctionType(gen->i32, &gen->byte_pointer, 1, true));
    LLVMValueRef arguments[] = {format_string(gen, format), argument};
    build_call(gen, function, arguments, 2);
}

typedef struct {
    const char *checked; /* the runtime's function */
    Format format;       /* for scanf */
} Reader;

static Reader reader_of(Generator *gen, BaseType base) {
    if (base == TYPE_INTEGER)
        return (Reader){"tpp_read_integer", {"leia.inteiro", "%d"}};
    if (gen->options->float32)
        return (Reader){"tpp_read_float", {"leia.flutuante", "%f"}};
    return (Reader){"tpp_read_double", {"leia.flutuante", "%lf"}};
}

void generate_read(Generator *gen, const Expr *target) {
    Place place = generate_place(gen, target);
    BaseType base = place.type.base;
    Reader reader = reader_of(gen, base);
    if (!gen->options->checks) {
        call_with_format(gen, "scanf", reader.format, place.address);
        return;
    }
    LLVMValueRef faults[2];
    faults[0] = fault_text(gen, PHRASE(MSG_FAULT_INPUT_ENDED, base_type_name(base)));
    faults[1] = fault_text(gen, PHRASE(MSG_FAULT_INPUT_WORD, base_type_name(base)));
    place_store(gen, &place, call_library(gen, reader.checked, scalar_type(gen, base), faults, 2));
}

static void write_integer(Generator *gen, LLVMValueRef value) {
    if (gen->options->checks)
        call_library(gen, "tpp_write_integer", gen->void_type, &value, 1);
    else
        call_with_format(gen, "printf", (Format){"escreva.inteiro", "%d\n"}, value);
}

static void write_real(Generator *gen, LLVMValueRef value) {
    value = LLVMBuildFPCast(gen->builder, value, gen->double_type, "largo");
    if (gen->options->checks) {
        call_library(gen, "tpp_write_real", gen->void_type, &value, 1);
        return;
    }
    /* printf would show the sign of a NaN, which depends on the processor and the optimizer. */
    LLVMValueRef is_nan = LLVMBuildFCmp(gen->builder, LLVMRealUNO, value, value, "nan");
    LLVMValueRef plain_nan = LLVMConstReal(gen->double_type, NAN);
    call_with_format(gen, "printf", (Format){"escreva.flutuante", "%f\n"},
                     LLVMBuildSelect(gen->builder, is_nan, plain_nan, value, "escrito"));
}

void generate_write(Generator *gen, const Expr *expr) {
    LLVMValueRef value = generate_expression(gen, expr);
    locate(gen, expr->span);
    if (expr->type.base == TYPE_REAL)
        write_real(gen, value);
    else
        write_integer(gen, value);
}
