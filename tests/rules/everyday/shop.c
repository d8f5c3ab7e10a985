/* A small server with nothing wrong in it. */
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>

#define GREETING "Hello, %s\n"
#define LINE_SIZE 512

static void greet(void) {
    char name[32];
    if (!fgets(name, sizeof name, stdin)) strcpy(name, "stranger");
    printf(GREETING, name);
}

static void answer(int client, sqlite3 *db) {
    char line[LINE_SIZE], verb[8], item[64], reply[LINE_SIZE + 16], path[64];
    ssize_t size = recv(client, line, sizeof line - 1, 0);
    if (size <= 0) return;
    line[size] = '\0';
    if (sscanf(line, "%7s %63s", verb, item) != 2) return;
    sprintf(reply, "You said %s", line);
    send(client, reply, strlen(reply), 0);

    sqlite3_stmt *statement;
    sqlite3_prepare_v2(db, "SELECT id FROM items WHERE name = ?", -1, &statement, NULL);
    sqlite3_bind_text(statement, 1, item, -1, SQLITE_STATIC);
    snprintf(path, sizeof path, "pictures/%d.png", sqlite3_column_int(statement, 0));
    FILE *picture = fopen(path, "rb");

    snprintf(reply, sizeof reply, "df -h %s", STORE);
    FILE *space = popen(reply, "r");
}

static void download(int client) {
    char name[128], path[256];
    ssize_t size = recv(client, name, sizeof name - 1, 0);
    if (size <= 0) return;
    name[size] = '\0';
    for (ssize_t i = 0; i < size; i++) {
        if (!isalnum((unsigned char)name[i])) return;
    }
    snprintf(path, sizeof path, "files/%s", name);
    FILE *file = fopen(path, "rb");
}

static void read_frame(int client) {
    char payload[LINE_SIZE];
    uint32_t length;
    recv(client, &length, sizeof length, MSG_WAITALL);
    length = ntohl(length);
    if (length >= sizeof payload) return;
    recv(client, payload, length, MSG_WAITALL);
}

static void clear(struct item *item) {
    while (item) {
        struct item *next = item->next;
        free(item->name);
        free(item);
        item = next;
    }
}
