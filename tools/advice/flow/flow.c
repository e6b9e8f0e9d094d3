/* The warnings that depend on the order in which statements run. Each is a question about paths in
 * a function's flow graph. The two that only ask "is this block reachable?" are answered here.
 */
#include "tools/advice/flow/flow.h"

#include "semantic/messages.def"
#include "tools/advice/flow/truth.h"

static void note_the_cut(Diagnostic *warning, const Stmt *cut) {
    if (cut->kind == STMT_RETURN) {
        diagnostic_note_at(warning, cut->span, PHRASE(MSG_SEM_RETURN_LEAVES, NULL));
        return;
    }
    const Expr *test = cut->kind == STMT_IF ? cut->as.branch.condition : cut->as.loop.condition;
    Message note = truth_of(test) == TRUTH_ALWAYS ? MSG_SEM_ALWAYS_TRUE : MSG_SEM_ALWAYS_FALSE;
    diagnostic_note_at(warning, test->span, PHRASE(note, NULL));
}

/* One warning for each stretch of unreachable statements, at its first. */
static void check_unreachable(Checker *checker, FlowGraph graph) {
    bool in_stretch = false;
    for (uint32_t i = 0; i < graph.blocks.count; i++) {
        const FlowBlock *block = graph.blocks.items[i];
        if (block->reachable) {
            in_stretch = false;
        } else if (block->first && !in_stretch) {
            note_the_cut(report(checker, block->first->span, PHRASE(MSG_SEM_UNREACHABLE, NULL)),
                         block->cut_off_by);
            in_stretch = true;
        }
    }
}

static void check_end(Checker *checker, const Function *function, FlowGraph graph) {
    if (!graph.end->reachable || function->results.count == 0 ||
        function_is_entry(checker, function))
        return;
    Diagnostic *warning =
        report(checker, function->end, PHRASE(MSG_SEM_MAYBE_NO_RETURN, function->name.text));
    /* The body is not empty: it has a `retorna`, or the function would not be sound. */
    const Stmt *last = function->body.items[function->body.count - 1];
    if (last->kind == STMT_IF && last->as.branch.else_block.count == 0)
        diagnostic_note_at(warning, last->as.branch.condition->span,
                           PHRASE(MSG_SEM_WHEN_FALSE, NULL));
    else
        diagnostic_note(warning, PHRASE(MSG_SEM_RETURN_ON_EVERY_PATH, NULL));
}

void check_flow(Checker *checker) {
    Arena *scratch = arena_new();
    uint32_t symbols = checker->program->symbols.count;
    Assigned *assigned = arena_alloc(scratch, symbols * sizeof *assigned);
    uint32_t *last_changes = arena_alloc(scratch, symbols * sizeof *last_changes);
    for (uint32_t i = 0; i < checker->sound_functions.count; i++) {
        const Function *function = checker->sound_functions.items[i];
        FlowGraph graph = flow_graph_build(scratch, function);
        check_unreachable(checker, graph);
        check_end(checker, function, graph);
        check_unassigned(checker, function, graph, assigned);
        check_loops(checker, graph, last_changes);
    }
    arena_free(scratch);
}
