/* Statements. Control flow becomes basic blocks: runs of instructions that end in one jump.
 *
 * A `retorna` closes the current block and opens no other. What follows it can never run, and is
 * not translated.
 */
#include "codegen/generator.h"

static void generate_declaration(Generator *gen, const Declaration *declaration) {
    for (uint32_t i = 0; i < declaration->variables.count; i++)
        storage_declare(gen, declaration->variables.items[i]);
    if (declaration->initial)
        generate_assignment(gen, declaration->initial);
}

static void generate_branch(Generator *gen, LLVMBasicBlockRef start, StmtList block,
                            LLVMBasicBlockRef done) {
    enter_block(gen, start);
    generate_block(gen, block);
    if (block_is_open(gen))
        LLVMBuildBr(gen->builder, done);
}

/* test -> then -> done, and test -> else -> done; with no `senão`, test -> done */
static void generate_if(Generator *gen, const Stmt *stmt) {
    LLVMValueRef condition = generate_condition(gen, stmt->as.branch.condition);
    probe_step(gen, PROBE_IF, stmt->as.branch.condition->span, condition);
    bool has_else = stmt->as.branch.else_block.count > 0;
    LLVMBasicBlockRef then_start = new_block(gen, "se.entao");
    LLVMBasicBlockRef done = new_block(gen, "se.fim");
    LLVMBasicBlockRef else_start = has_else ? new_block(gen, "se.senao") : done;
    LLVMBuildCondBr(gen->builder, condition, then_start, else_start);

    generate_branch(gen, then_start, stmt->as.branch.then_block, done);
    if (has_else)
        generate_branch(gen, else_start, stmt->as.branch.else_block, done);

    if (LLVMGetFirstUse(LLVMBasicBlockAsValue(done)))
        enter_block(gen, done);
    else
        LLVMDeleteBasicBlock(done); /* both branches return */
}

/* body -> done, and body -> body while the condition at its end is false */
void generate_repeat(Generator *gen, const Stmt *stmt) {
    LLVMBasicBlockRef body = new_block(gen, "repita.corpo");
    LLVMBuildBr(gen->builder, body);
    enter_block(gen, body);
    gen->frame.loop_depth++;
    generate_block(gen, stmt->as.loop.body);
    gen->frame.loop_depth--;
    if (!block_is_open(gen))
        return;

    LLVMValueRef condition = generate_condition(gen, stmt->as.loop.condition);
    probe_step(gen, PROBE_UNTIL, stmt->as.loop.condition->span, condition);
    LLVMBasicBlockRef done = new_block(gen, "repita.fim");
    LLVMBuildCondBr(gen->builder, condition, done, body);
    enter_block(gen, done);
}

/* The statements that choose where to go next have probes of their own, before they jump. */
static void probe_statement(Generator *gen, const Stmt *stmt) {
    switch (stmt->kind) {
    case STMT_EXPRESSION:
    case STMT_ASSIGNMENT:
    case STMT_DECLARATION: probe_step(gen, PROBE_STATEMENT, stmt->span, NULL); break;
    case STMT_READ: probe_step(gen, PROBE_READ, stmt->span, NULL); break;
    case STMT_WRITE: probe_step(gen, PROBE_WRITE, stmt->span, NULL); break;
    case STMT_IF:
    case STMT_REPEAT:
    case STMT_RETURN:
    case STMT_FUNCTION: break;
    }
}

void generate_statement(Generator *gen, const Stmt *stmt) {
    locate(gen, stmt->span);
    switch (stmt->kind) {
    case STMT_EXPRESSION: generate_expression(gen, stmt->as.expr); break;
    case STMT_ASSIGNMENT: generate_assignment(gen, stmt->as.assignment); break;
    case STMT_DECLARATION: generate_declaration(gen, &stmt->as.declaration); break;
    case STMT_IF: generate_if(gen, stmt); break;
    case STMT_REPEAT:
        if (!gen->optimizer || !optimizer_generate_loop(gen, stmt))
            generate_repeat(gen, stmt);
        break;
    case STMT_READ: generate_read(gen, stmt->as.expr); break;
    case STMT_WRITE: generate_write(gen, stmt->as.expr); break;
    case STMT_RETURN: generate_return(gen, stmt); break;
    case STMT_FUNCTION: break; /* a definition does nothing where it stands */
    }
    probe_statement(gen, stmt);
}

void generate_block(Generator *gen, StmtList block) {
    for (uint32_t i = 0; i < block.count && block_is_open(gen); i++)
        generate_statement(gen, block.items[i]);
}
