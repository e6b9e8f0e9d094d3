/* Run-time checks. A fault is an error that only the running program can find, such as a division
 * by zero. Each check is a branch to a block that calls the runtime, which prints the message and
 * ends the program:
 *
 *       br i1 %falhou, label %falha, label %segue
 *     falha:
 *       call void @tpp_fault(ptr @texto, i32 %a, i32 %b)
 *       unreachable
 *
 * The text is the whole diagnostic, source line included, so the program needs no source file.
 */
#include <string.h>

#include "codegen/generator.h"
#include "codegen/messages.def"

LLVMValueRef fault_text(Generator *gen, Phrase phrase) {
    Diagnostics scratch = {.arena = gen->arena, .language = gen->options->language};
    g_autoptr(GString) text = g_string_new(NULL);
    gen->options->render_fault(text, gen->source,
                               diagnostics_report(&scratch, gen->position, phrase));
    return constant_string(gen, text->str, "texto");
}

void fault_now(Generator *gen, Phrase phrase, LLVMValueRef first, LLVMValueRef second) {
    LLVMValueRef zero = constant_i32(gen, 0);
    LLVMValueRef arguments[] = {fault_text(gen, phrase), first ? first : zero,
                                second ? second : zero};
    LLVMValueRef call = LLVMTypeOf(arguments[1]) == gen->i32
                            ? call_library(gen, "tpp_fault", gen->void_type, arguments, 3)
                            : call_library(gen, "tpp_fault_real", gen->void_type, arguments, 2);
    /* These tell the optimizer to keep the block out of the way of the code that does run. */
    add_attribute(gen, LLVMGetCalledValue(call), "cold");
    add_attribute(gen, LLVMGetCalledValue(call), "noreturn");
    LLVMBuildUnreachable(gen->builder);
}

void fault_if(Generator *gen, LLVMValueRef failed, Phrase phrase, LLVMValueRef first,
              LLVMValueRef second) {
    int64_t known;
    if (is_known(failed, &known) && !known)
        return;
    LLVMBasicBlockRef fault = new_block(gen, "falha");
    LLVMBasicBlockRef next = new_block(gen, "segue");
    LLVMBuildCondBr(gen->builder, failed, fault, next);
    /* The fault stays at the end of the function, where it does not interrupt the reader. */
    enter_block(gen, next);
    LLVMPositionBuilderAtEnd(gen->builder, fault);
    fault_now(gen, phrase, first, second);
    LLVMPositionBuilderAtEnd(gen->builder, next);
}

static LLVMValueRef build_stack_pointer(Generator *gen) {
    static const char NAME[] = "llvm.stacksave";
    LLVMValueRef intrinsic =
        LLVMGetIntrinsicDeclaration(gen->module, LLVMLookupIntrinsicID(NAME, strlen(NAME)),
                                    &gen->byte_pointer, LLVM_STACKSAVE_OVERLOADS);
    return LLVMBuildPtrToInt(gen->builder, build_call(gen, intrinsic, NULL, 0), gen->i64, "pilha");
}

static LLVMValueRef build_stack_limit(Generator *gen) {
    LLVMValueRef limit = LLVMGetNamedGlobal(gen->module, "tpp_stack_limit");
    if (!limit)
        limit = LLVMAddGlobal(gen->module, gen->i64, "tpp_stack_limit");
    return LLVMBuildLoad2(gen->builder, gen->i64, limit, "limite");
}

void fault_if_stack_is_full(Generator *gen) {
    /* LLVM would turn a call that is the last thing a function does into a jump. That takes no
     * stack, so endless recursion would loop forever instead of faulting.
     */
    static const char KEY[] = "disable-tail-calls", VALUE[] = "true";
    LLVMAddAttributeAtIndex(
        gen->frame.llvm, LLVMAttributeFunctionIndex,
        LLVMCreateStringAttribute(gen->context, KEY, strlen(KEY), VALUE, strlen(VALUE)));

    LLVMValueRef pointer = build_stack_pointer(gen);
    LLVMValueRef limit = build_stack_limit(gen);
    fault_if(gen, LLVMBuildICmp(gen->builder, LLVMIntULT, pointer, limit, "pilha.cheia"),
             PHRASE(MSG_FAULT_STACK, gen->frame.function->name.text), NULL, NULL);
}
