/* What the files that translate the tree into IR share. From the top down:
 *
 *     program.c      the module, the code outside functions, and `main`
 *     function.c     parameters, calls and results
 *     statement.c    `se`, `repita` and the others      io.c          `leia` and `escreva`
 *     assignment.c   `:=` and initializers
 *     expression.c   values and conditions              arithmetic.c  `+ - * /` and conversions
 *     place.c        the address that `M[i][j]` names   storage.c     memory for each variable
 *     fault.c        run-time checks                    builder.c     small helpers over LLVM
 *     debug.c        what a debugger needs              probe.c       what a trace needs
 *
 * Above -O0 they also consult optimize/, behind `if (gen->optimizer)`.
 *
 * Every variable lives in memory, and each use is a load or a store. LLVM's optimizer is what
 * moves variables into registers.
 */
#pragma once

#include "base/language.h"
#include "codegen/codegen.h"
#include "codegen/llvm.h"

/* What a symbol became. */
typedef struct {
    const char *name; /* in ASCII */
    /* Of a function, a scalar or an array's first element. If `on_heap`, of a pointer to that. */
    LLVMValueRef address;
    LLVMValueRef slot; /* what was allocated for a variable; NULL for an array parameter */
    bool on_heap;
    LLVMValueRef *sizes; /* each is a number, or the address of one that a declaration sets */
} Storage;

/* A scalar, an array or a row, at the point of the program where it was named. */
typedef struct {
    const Symbol *symbol; /* the variable that it is part of */
    Type type;
    LLVMValueRef address; /* of the first element; the rows follow one another */
    LLVMValueRef sizes[LIMIT_ARRAY_RANK];
} Place;

/* The state of the function being translated. */
typedef struct {
    const Function *function; /* NULL for the code outside functions */
    LLVMValueRef llvm;
    bool guards_stack;
    uint32_t loop_depth;
    bool has_called;
    /* With arrays to free, each `retorna` jumps to `exit`, and hands its value to a phi. */
    LLVMBasicBlockRef exit;
    LLVMValueRef result;
} Frame;

typedef struct Debug Debug;
typedef struct Optimizer Optimizer;

typedef struct {
    const Program *program;
    const Source *source;
    const CodegenOptions *options;
    Arena *arena;

    LLVMContextRef context;
    LLVMModuleRef module;
    LLVMBuilderRef builder;
    LLVMTypeRef void_type, i32, i64, real, double_type, byte_pointer;

    Storage *storage;                /* by the index of a symbol */
    int64_t stack_bytes, data_bytes; /* taken so far by arrays that are not on the heap */

    Debug *debug;         /* NULL without debug information */
    Optimizer *optimizer; /* NULL at -O0 */

    Frame frame;
    Span position;
    const LLVMValueRef *carried; /* the values of EXPR_CARRIED */
} Generator;

/* program.c */

/* Fills an empty module with the translation of `program`. */
void generate_program(LLVMModuleRef module, const Program *program, const Source *source,
                      const CodegenOptions *options);

/* function.c */

void declare_function(Generator *gen, const Function *function);
void generate_function(Generator *gen, const Function *function);
/* Several results come as one structure. */
LLVMValueRef generate_call(Generator *gen, const Expr *call);
void generate_return(Generator *gen, const Stmt *stmt);

/* statement.c, io.c and assignment.c */

void generate_block(Generator *gen, StmtList block);
void generate_statement(Generator *gen, const Stmt *stmt);
void generate_repeat(Generator *gen, const Stmt *stmt);
void generate_read(Generator *gen, const Expr *target);
void generate_write(Generator *gen, const Expr *expr);
void generate_assignment(Generator *gen, const Assignment *assignment);

/* expression.c and arithmetic.c */

LLVMValueRef generate_expression(Generator *gen, const Expr *expr);
/* Whether `expr` is not zero, as an i1. */
LLVMValueRef generate_condition(Generator *gen, const Expr *expr);
LLVMValueRef build_arithmetic(Generator *gen, Operator op, LLVMValueRef left, LLVMValueRef right);
/* The same on `inteiro`, when the result is known to fit. */
LLVMValueRef build_exact_arithmetic(Generator *gen, Operator op, LLVMValueRef left,
                                    LLVMValueRef right);
LLVMValueRef build_negation(Generator *gen, LLVMValueRef operand);
LLVMValueRef build_conversion(Generator *gen, LLVMValueRef value, BaseType to);

/* place.c */

/* Evaluates and checks the indices of an EXPR_VARIABLE. */
Place generate_place(Generator *gen, const Expr *variable);
Place place_of_symbol(Generator *gen, const Symbol *symbol);
/* The row or element at `index`, which is not checked. */
Place place_at(Generator *gen, const Place *array, LLVMValueRef index);
/* Both as an i64. */
LLVMValueRef place_element_count(Generator *gen, const Place *place);
LLVMValueRef place_byte_count(Generator *gen, const Place *place);
LLVMValueRef place_load(Generator *gen, const Place *place);
/* Every value that the program gives to a scalar or an element passes through here. */
void place_store(Generator *gen, const Place *place, LLVMValueRef value);
void place_clear(Generator *gen, const Place *place);

/* storage.c */

Storage *storage_of(Generator *gen, const Symbol *symbol);
/* A slot among the globals or on the stack, as `symbol` is, named after it. */
LLVMValueRef storage_zeroed_slot(Generator *gen, const Symbol *symbol, LLVMTypeRef type,
                                 const char *suffix);
/* When a function or the program starts, each of its variables is created, and only then acquires
 * what it needs from the heap: LLVM optimizes just the slots of a function's first block.
 */
void storage_create(Generator *gen, const Symbol *symbol);
void storage_acquire(Generator *gen, const Symbol *symbol);
/* What a declaration does each time it runs. */
void storage_declare(Generator *gen, const Expr *variable);
/* Frees what the variable has on the heap, if anything. */
void storage_release(Generator *gen, const Symbol *symbol);

/* fault.c. A fault is reported at the current position. */

/* The whole diagnostic, as a string of the program. */
LLVMValueRef fault_text(Generator *gen, Phrase phrase);
/* Ends the block with a fault. The values, or NULL, are two `inteiro` or one double. */
void fault_now(Generator *gen, Phrase phrase, LLVMValueRef first, LLVMValueRef second);
/* Faults if `failed` holds, and otherwise goes on. */
void fault_if(Generator *gen, LLVMValueRef failed, Phrase phrase, LLVMValueRef first,
              LLVMValueRef second);
void fault_if_stack_is_full(Generator *gen);

/* debug.c. Each does nothing unless the options ask for debug information. */

void debug_begin(Generator *gen);
void debug_end(Generator *gen);
void debug_enter_function(Generator *gen, const char *name, Span span);
/* Once the function's variables are created; for the code outside functions, the globals. */
void debug_end_prologue(Generator *gen);
void debug_leave_function(Generator *gen);
void debug_locate(Generator *gen, Span span);
/* After an array gets its elements from the heap. */
void debug_array_moved(Generator *gen, const Symbol *symbol);

/* probe.c. Each does nothing unless the options ask for probes. A value may be NULL. */

void probe_step(Generator *gen, ProbeKind kind, Span span, LLVMValueRef outcome);
void probe_place(Generator *gen, ProbeKind kind, const Place *place, LLVMValueRef value);
void probe_symbol(Generator *gen, ProbeKind kind, const Symbol *symbol);
void probe_declaration(Generator *gen, const Symbol *symbol);
void probe_return(Generator *gen, Span span, const LLVMValueRef *results, uint32_t count);

/* optimize/. Each needs `gen->optimizer`; a first reading can skip them all. */

Optimizer *optimizer_new(Generator *gen);
/* Translates `repita` in a faster way, or returns false. */
bool optimizer_generate_loop(Generator *gen, const Stmt *stmt);
/* Whether an EXPR_BINARY cannot overflow here, and whether an index is within its size. */
bool optimizer_trusts_operation(Generator *gen, const Expr *operation);
bool optimizer_trusts_index(Generator *gen, const Expr *index);
/* Tells which variable a load or store touches; NULL for the size or address of an array. */
void optimizer_describe_access(Generator *gen, LLVMValueRef access, const Symbol *symbol);
void optimizer_unfold_recursion(Generator *gen, const Function *function);

/* builder.c */

/* Sets the source position of what is emitted next. */
void locate(Generator *gen, Span span);

LLVMTypeRef scalar_type(Generator *gen, BaseType base);
int64_t scalar_bytes(Generator *gen, BaseType base);
LLVMValueRef constant_i32(Generator *gen, int64_t number);
LLVMValueRef constant_i64(Generator *gen, int64_t number);
LLVMValueRef constant_string(Generator *gen, const char *text, const char *name);
/* Whether `value` is an integer known at compile time, and which. */
bool is_known(LLVMValueRef value, int64_t *number);

/* Adds an internal function. */
LLVMValueRef add_function(Generator *gen, const char *name, LLVMTypeRef type);
void add_attribute(Generator *gen, LLVMValueRef function, const char *name);
/* Starts emitting the body of `llvm`, with a new frame. */
void begin_function(Generator *gen, LLVMValueRef llvm, const Function *function);

LLVMBasicBlockRef new_block(Generator *gen, const char *name);
/* Goes on emitting in `block`, which is placed after the current one. */
void enter_block(Generator *gen, LLVMBasicBlockRef block);
/* False once the current block has its jump or return: nothing may follow that. */
bool block_is_open(Generator *gen);

LLVMValueRef build_call(Generator *gen, LLVMValueRef function, LLVMValueRef *arguments,
                        unsigned count);
/* Calls a function of libc, of the runtime or of LLVM, declaring it from its first arguments. */
LLVMValueRef call_library(Generator *gen, const char *name, LLVMTypeRef result,
                          LLVMValueRef *arguments, unsigned count);
