void scratch(char *name) {
    // ruleid: c-insecure-temp-file
    tmpnam(name);
    // ruleid: c-insecure-temp-file
    fopen("/tmp/report.txt", "w");
    // ok: c-insecure-temp-file
    mkstemp(name);
    // ok: c-insecure-temp-file
    open("/tmp/report.lock", O_CREAT | O_EXCL, 0600);
}
