/* A tree made only to be shown. A view builds one, and a printer needs to know nothing of TPP. */
#pragma once

#include "base/source.h"

typedef struct TreeNode {
    const char *label;  /* what it is, such as "função" */
    const char *detail; /* which one, such as "principal"; may be NULL */
    Span span;
    LIST_OF(struct TreeNode *) children;
} TreeNode;

/* Makes a node: the last child of `parent`, or a root if that is NULL. */
TreeNode *tree_add(Arena *arena, TreeNode *parent, const char *label, const char *detail,
                   Span span);

/* One node to a line, joined to its parent by box-drawing characters. */
void tree_print(GString *out, const TreeNode *root);
