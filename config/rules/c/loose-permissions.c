void modes(const char *path) {
    // ruleid: c-loose-permissions
    chmod(path, 0777);
    // ok: c-loose-permissions
    chmod(path, 0644);
    // ok: c-loose-permissions
    open(path, O_CREAT | O_WRONLY, 0666);
}
