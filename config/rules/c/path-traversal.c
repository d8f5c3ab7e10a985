void serve(int client) {
    char request[2048], method[8], target[256], path[512];
    recv(client, request, sizeof request - 1, 0);
    sscanf(request, "%7s %255s", method, target);
    if (strcmp(method, "GET") != 0) return;
    snprintf(path, sizeof path, "www%s", target);
    // ruleid: c-path-traversal
    FILE *page = fopen(path, "rb");
    // ok: c-path-traversal
    FILE *journal = fopen("access.log", "a");
    char *verb = strtok(request, " ");
    char *name = strtok(NULL, " ");
    // ruleid: c-path-traversal
    int file = open(name + 1, O_RDONLY);
}

void serve_resolved(int client) {
    char name[256], path[PATH_MAX];
    recv(client, name, sizeof name - 1, 0);
    if (!realpath(name, path) || strncmp(path, ROOT, strlen(ROOT)) != 0) return;
    // ok: c-path-traversal
    fopen(path, "rb");
}

void extract(struct archive *disk) {
    // ruleid: c-zip-slip
    archive_write_disk_set_options(disk, ARCHIVE_EXTRACT_TIME);
}

void extract_safely(struct archive *disk) {
    // ok: c-zip-slip
    archive_write_disk_set_options(disk, ARCHIVE_EXTRACT_SECURE_NODOTDOT);
}
