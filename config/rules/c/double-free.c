void finish(char *name, char *line) {
    free(name);
    puts("done");
    // ruleid: c-double-free
    free(name);
    free(line);
    line = NULL;
    // ok: c-double-free
    free(line);
}

int fail(char *name) {
    free(name);
    return 0;
failed:
    // ok: c-double-free
    free(name);
}
