/* What a trace holds. trace.c makes it; trace_json.c and trace_table.c print it. */
#pragma once

#include "tools/trace/trace.h"

/* A variable of one frame, or a row or an element of it. */
typedef struct {
    const Symbol *symbol;
    uint32_t depth;
    const int32_t *sizes; /* of the whole variable */
    const int32_t *indices;
    uint32_t index_count;
} Cell;

typedef enum { CHANGE_DECLARE, CHANGE_SET, CHANGE_CLEAR, CHANGE_BIND } ChangeKind;

typedef struct {
    ChangeKind kind;
    Cell named; /* as the program wrote it */
    Cell owner; /* the same, unless that is an array parameter: then, what it stands for */
    const char *value;
} Change;

typedef enum { STEP_STATEMENT, STEP_IF, STEP_UNTIL, STEP_CALL, STEP_RETURN, STEP_FAULT } StepKind;

typedef struct {
    StepKind kind;
    Span span;
    const Function *function;
    uint32_t depth;
    bool outcome;
    const char *read, *written;
    LIST_OF(Change) changes;
    LIST_OF(const char *) results;
} Step;

typedef enum { TRACE_EXIT, TRACE_FAULT, TRACE_LIMIT, TRACE_FULL, TRACE_KILLED } TraceEnd;

struct Trace {
    const Compilation *compilation;
    LIST_OF(Step) steps;
    TraceEnd end;
    int code;          /* the exit status, or the signal */
    const char *fault; /* its diagnostic, as JSON */
};

/* The diagnostic of the fault, or NULL. The caller releases it. */
json_t *trace_fault(const Trace *trace);
