#define REQUEST_SIZE 1024

void serve(int client) {
    char request[REQUEST_SIZE], method[8], name[64], copy[2048];
    recv(client, request, sizeof request - 1, 0);
    // ruleid: c-buffer-overflow
    strcpy(name, request);
    // ruleid: c-buffer-overflow
    sscanf(request, "%s", method);
    // ruleid: c-buffer-overflow
    sprintf(name, "Hello, %s", strchr(request, ' '));
    // ok: c-buffer-overflow
    strcpy(copy, request);
    // ok: c-buffer-overflow
    sscanf(request, "%7s", method);
    // ok: c-buffer-overflow
    strcpy(name, method);
    // ok: c-buffer-overflow
    snprintf(name, sizeof name, "%s", request);
}

void serve_measured(int client) {
    char request[512], name[64];
    recv(client, request, sizeof request - 1, 0);
    if (strlen(request) >= sizeof name) return;
    // ok: c-buffer-overflow
    strcpy(name, request);
}

void receive(int client, struct header *header) {
    char payload[256];
    recv(client, header, sizeof *header, 0);
    uint32_t length = ntohl(header->length);
    // ruleid: c-unchecked-length
    recv(client, payload, length, 0);
    // ruleid: c-unchecked-length
    memcpy(payload, header->data, length);
    uint16_t size = ntohs(header->size);
    if (size > sizeof payload) return;
    // ok: c-unchecked-length
    memcpy(payload, header->data, size);
}

int main(int argc, char **argv) {
    char name[32];
    // ruleid: c-unbounded-read
    gets(name);
    // ok: c-unbounded-read
    fgets(name, sizeof name, stdin);
    // ok: c-unbounded-read
    puts("never call gets(name)");
    // ruleid: c-unbounded-copy
    scanf("%s", name);
    // ruleid: c-unbounded-copy
    strcpy(name, argv[1]);
    // ok: c-unbounded-copy
    scanf("%31s", name);
    // ok: c-unbounded-copy
    strcpy(name, "stranger");
}

void remember(const char *title) {
    char kept[32];
    // ruleid: c-unbounded-copy
    strcpy(kept, title);
}

char *duplicate(int file, const char *text) {
    char line[80];
    // ruleid: c-off-by-one
    char *copy = malloc(strlen(text));
    strcpy(copy, text);
    // ruleid: c-off-by-one
    ssize_t size = read(file, line, sizeof(line));
    line[size] = '\0';
    // ok: c-off-by-one
    size = read(file, line, sizeof(line) - 1);
    line[size] = '\0';
}
