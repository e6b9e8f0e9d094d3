#include "tools/views/flowchart.h"

#include <stdlib.h>

#include "tools/advice/flow/flow_graph.h"
#include "tools/frontend/lexeme.h"
#include "tools/views/messages.def"

static int compare_start(const void *offset, const void *token) {
    uint32_t a = *(const uint32_t *)offset, b = ((const Token *)token)->span.start;
    return (a > b) - (a < b);
}

/* The tokens of `span` after `prefix`, with one space for whatever stood between two of them. */
static ChartLine line_of(const Compilation *compilation, const char *prefix, Span span) {
    TokenList tokens = compilation->syntax.tokens;
    const Token *token =
        bsearch(&span.start, tokens.items, tokens.count, sizeof(Token), compare_start);
    GString *text = g_string_new(prefix);
    for (uint32_t end = span.start; end < span.end; token++) {
        if (token->kind == TOKEN_COMMENT)
            continue;
        g_string_append_printf(text, "%s%s", token->span.start > end ? " " : "",
                               token_lexeme(token));
        end = token->span.end;
    }
    return (ChartLine){arena_adopt(compilation->arena, g_string_free(text, FALSE)), span};
}

/* The exit is empty too, but it leads nowhere. */
static bool only_leads_on(const FlowBlock *block) {
    return block->statements.count == 0 && block->next;
}

/* `places` has the place in the chart of each block of the graph that is shown. */
static void add_edge(Arena *arena, ChartBlock *from, Way way, const FlowBlock *to,
                     const uint32_t *places) {
    if (!to)
        return;
    while (only_leads_on(to))
        to = to->next;
    LIST_APPEND(arena, from->edges, ((ChartEdge){way, places[to->index]}));
}

static ChartBlock chart_block(const Compilation *compilation, const FlowBlock *block,
                              const uint32_t *places) {
    Arena *arena = compilation->arena;
    ChartBlock shown = {.name = arena_printf(arena, "B%u", places[block->index]),
                        .reachable = block->reachable};
    for (uint32_t i = 0; i < block->statements.count; i++)
        LIST_APPEND(arena, shown.lines, line_of(compilation, "", block->statements.items[i]->span));
    if (block->decision) {
        const char *keyword = block->decision->kind == STMT_IF ? "se " : "até ";
        LIST_APPEND(arena, shown.lines, line_of(compilation, keyword, block->condition->span));
    }
    add_edge(arena, &shown, WAY_ALWAYS, block->next, places);
    add_edge(arena, &shown, WAY_IF_TRUE, block->if_true, places);
    add_edge(arena, &shown, WAY_IF_FALSE, block->if_false, places);
    return shown;
}

static Flowchart chart_function(const Compilation *compilation, const Stmt *stmt) {
    Arena *arena = compilation->arena;
    Language language = compilation->options.language;
    const Function *function = stmt->as.function;
    FlowGraph graph = flow_graph_build(arena, function);
    uint32_t *places = arena_alloc(arena, graph.blocks.count * sizeof *places);
    for (uint32_t i = 0, kept = 0; i < graph.blocks.count; i++)
        if (!only_leads_on(graph.blocks.items[i]))
            places[i] = ++kept;

    Flowchart chart = {.name = function->name.text,
                       .header = line_of(compilation, "", function->header).text,
                       .span = stmt->span};
    ChartBlock entry = {.name = message_text(language, MSG_CFG_ENTRY), .reachable = true};
    add_edge(arena, &entry, WAY_ALWAYS, graph.entry, places);
    LIST_APPEND(arena, chart.blocks, entry);
    for (uint32_t i = 0; i < graph.blocks.count; i++)
        if (!only_leads_on(graph.blocks.items[i]))
            LIST_APPEND(arena, chart.blocks,
                        chart_block(compilation, graph.blocks.items[i], places));
    chart.blocks.items[chart.blocks.count - 1].name = message_text(language, MSG_CFG_EXIT);
    return chart;
}

FlowchartList flowcharts_build(const Compilation *compilation) {
    FlowchartList charts = {0};
    StmtList items = compilation->syntax.program->items;
    for (uint32_t i = 0; i < items.count; i++)
        if (items.items[i]->kind == STMT_FUNCTION)
            LIST_APPEND(compilation->arena, charts, chart_function(compilation, items.items[i]));
    return charts;
}
