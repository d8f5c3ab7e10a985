int main(void) {
    char query[256];
    // ruleid: c-buffer-overflow
    strcpy(query, getenv("QUERY_STRING"));
    // ok: c-buffer-overflow
    strncpy(query, getenv("QUERY_STRING"), sizeof query - 1);
}
