int probe(int client) {
    char host[64] = {0}, command[128];
    if (recv(client, host, sizeof host - 1, 0) <= 0) return -1;
    snprintf(command, sizeof command, "ping -c 1 %s", host);
    // ruleid: c-command-injection
    system(command);
    // ruleid: c-command-injection
    execl("/bin/sh", "sh", "-c", command, NULL);
    // ok: c-command-injection
    execl("/bin/ping", "ping", "-c", "1", "--", host, NULL);
    snprintf(command, sizeof command, "sleep %d", atoi(host));
}

int lookup(void) {
    char command[128] = "dig ";
    const char *query = getenv("QUERY_STRING");
    if (!query || strlen(query) > 64) return -1;
    strncat(command, strchr(query, '=') + 1, 64);
    // ruleid: c-command-injection
    popen(command, "r");
}

int checked(int client_fd) {
    char host[64] = {0}, command[128];
    read(client_fd, host, sizeof host - 1);
    if (strspn(host, HOST_LETTERS) != strlen(host)) return -1;
    snprintf(command, sizeof command, "ping -c 1 %s", host);
    // ok: c-command-injection
    return system(command);
}

int carries_on(int client_fd) {
    char host[64] = {0}, command[128];
    read(client_fd, host, sizeof host - 1);
    if (!is_valid_host(host)) {
        puts("odd host");
    }
    snprintf(command, sizeof command, "ping -c 1 %s", host);
    // ruleid: c-command-injection
    return system(command);
}

int wait_for(int client) {
    char line[64] = {0}, command[128];
    recv(client, line, sizeof line - 1, 0);
    snprintf(command, sizeof command, "sleep %d", atoi(line));
    // ok: c-command-injection
    return system(command);
}

FILE *list(const char *folder) {
    char command[256];
    snprintf(command, sizeof command, "ls -l %s", folder);
    // ruleid: c-shell-interpolation
    return popen(command, "r");
}

int run(const char *command) {
    // ok: c-shell-interpolation
    return system(command);
}
