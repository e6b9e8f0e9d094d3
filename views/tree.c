#include "views/tree.h"

#include "base/text.h"

TreeNode *tree_add(Arena *arena, TreeNode *parent, const char *label, const char *detail,
                   Span span) {
    TreeNode *node = ARENA_NEW(arena, TreeNode);
    *node = (TreeNode){.label = label, .detail = detail, .span = span};
    if (parent)
        LIST_APPEND(arena, parent->children, node);
    return node;
}

/* `margin` holds the lines of the ancestors that still have children to come. */
static void print_node(GString *out, GString *margin, const TreeNode *node) {
    text_append_visible(out, node->label);
    if (node->detail) {
        g_string_append_c(out, ' ');
        text_append_visible(out, node->detail);
    }
    g_string_append_c(out, '\n');

    size_t length = margin->len;
    for (uint32_t i = 0; i < node->children.count; i++) {
        bool is_last = i + 1 == node->children.count;
        g_string_append(out, margin->str);
        g_string_append(out, is_last ? "└─ " : "├─ ");
        g_string_append(margin, is_last ? "   " : "│  ");
        print_node(out, margin, node->children.items[i]);
        g_string_truncate(margin, length);
    }
}

void tree_print(GString *out, const TreeNode *root) {
    g_autoptr(GString) margin = g_string_new(NULL);
    print_node(out, margin, root);
}
