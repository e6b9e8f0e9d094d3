#include "syntax/mixed_versions.h"

#include "ast/walk.h"
#include "syntax/messages.def"

static void explain_version(Diagnostic *diagnostic, const Reading *reading) {
    if (reading->has_evidence)
        diagnostic_note_at(diagnostic, reading->evidence, PHRASE(MSG_VERSION_EVIDENCE));
    else
        diagnostic_note(diagnostic, PHRASE(MSG_VERSION_IS_1_0));
}

/* A nested initializer scans as a comment and leftovers: `{{1}`, `,`, `{2}`, `}`. */
static Token *end_of_initializer(const Source *source, Token *comment) {
    int open = 0;
    for (Token *token = comment; token->kind != TOKEN_EOF; token++) {
        for (uint32_t at = token->span.start; at < token->span.end; at++)
            open += (source->text[at] == '{') - (source->text[at] == '}');
        if (open <= 0)
            return token;
        if (token[1].kind == TOKEN_ATRIBUICAO)
            break;
    }
    return comment;
}

static bool ends_its_line(const Source *source, const Token *token) {
    uint32_t line = source_line_of(source, token->span.end);
    while ((++token)->kind == TOKEN_COMMENT)
        continue;
    return token->kind == TOKEN_EOF || token->line > line;
}

bool mixed_versions_report_initializers(Diagnostics *diagnostics, const Source *source,
                                        Reading *reading) {
    bool found = false;
    for (Token *token = reading->tokens.items; token->kind != TOKEN_EOF; token++) {
        if (reading->version != VERSION_1_0 || token->kind != TOKEN_ATRIBUICAO ||
            token[1].kind != TOKEN_COMMENT)
            continue;
        Token *first = token + 1, *last = end_of_initializer(source, first);
        if (!ends_its_line(source, last))
            continue;
        Span span = span_join(first->span, last->span);
        explain_version(diagnostics_report(diagnostics, span, PHRASE(MSG_INITIALIZER_IS_COMMENT)),
                        reading);
        *first = (Token){TOKEN_NUM_INTEIRO, first->line, span, "0"};
        while (last > first)
            (last--)->kind = TOKEN_COMMENT;
        found = true;
    }
    return found;
}

typedef struct {
    const Stmt *stmt;
    Message what;
} NewerForm;

static bool has_several_targets(const Assignment *link) {
    for (; link; link = link->next)
        if (link->targets.count > 1 || link->targets.items[0]->kind == EXPR_TUPLE)
            return true;
    return false;
}

static bool find_newer_form(Walk *walk, Stmt *stmt) {
    NewerForm *form = walk->context;
    if (form->stmt)
        return false;
    if (stmt->kind == STMT_DECLARATION && stmt->as.declaration.initial)
        *form = (NewerForm){stmt, MSG_FORM_INITIAL_VALUE};
    else if (stmt->kind == STMT_ASSIGNMENT && has_several_targets(stmt->as.assignment))
        *form = (NewerForm){stmt, MSG_FORM_SEVERAL_TARGETS};
    else if ((stmt->kind == STMT_FUNCTION && stmt->as.function->results.count > 1) ||
             (stmt->kind == STMT_RETURN && stmt->as.results.count > 1))
        *form = (NewerForm){stmt, MSG_FORM_SEVERAL_RESULTS};
    return true;
}

static void report_newer_form(Diagnostics *diagnostics, const Reading *reading, bool pedantic) {
    NewerForm form = {0};
    walk_block(&(Walk){.visit_stmt = find_newer_form, .context = &form},
               reading->parser.program->items);
    if (!form.stmt)
        return;
    Span span = form.stmt->kind == STMT_FUNCTION ? form.stmt->as.function->header : form.stmt->span;
    Phrase phrase = PHRASE(pedantic ? MSG_NEWER_FORM_ERROR : MSG_NEWER_FORM_WARNING,
                           message_text(diagnostics->language, form.what));
    explain_version(diagnostics_report(diagnostics, span, phrase), reading);
}

void mixed_versions_report_forms(Diagnostics *diagnostics, const Reading *reading, bool pedantic) {
    if (reading->version == VERSION_1_0) {
        report_newer_form(diagnostics, reading, pedantic);
        return;
    }
    const Stmt *chain = version_outer_chain(reading->parser.program);
    if (chain)
        diagnostic_note(diagnostics_report(diagnostics, chain->span, PHRASE(MSG_OUTER_CHAIN)),
                        PHRASE(MSG_OUTER_CHAIN_NOTE));
}
