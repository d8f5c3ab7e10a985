int pop(struct node *node) {
    free(node);
    count--;
    // ruleid: c-use-after-free
    return node->value;
}

void drop(struct node *node, struct list *list) {
    struct node *next = node->next;
    free(node);
    node = next;
    // ok: c-use-after-free
    node->previous = NULL;
    if (list->owns) free(node);
    // ok: c-use-after-free
    else node->list = NULL;
    free(next);
    // ok: c-use-after-free
    list->next->previous = NULL;
}
