void greet(int client) {
    char line[256], entry[300];
    ssize_t size = recv(client, line, sizeof line - 1, 0);
    line[size] = '\0';
    // ruleid: c-format-string
    printf(line);
    snprintf(entry, sizeof entry, "client said %s", line);
    // ruleid: c-format-string
    syslog(LOG_INFO, entry);
    // ok: c-format-string
    printf("%s", line);
    // ok: c-format-string
    fprintf(stderr, GREETING, line);
    const char *format = "%s\n";
    // ok: c-format-string
    printf(format, line);
}

void say(const char *message) {
    const char *usage = "usage: say TEXT\n";
    // ruleid: c-dynamic-format
    printf(message);
    // ok: c-dynamic-format
    fprintf(stderr, usage);
    // ok: c-dynamic-format
    printf("%s", message);
}
