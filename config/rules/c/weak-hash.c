void digests(const char *password, const char *document) {
    // ruleid: c-weak-password-hash
    MD5((const unsigned char *)password, strlen(password), digest);
    // ruleid: c-weak-hash
    SHA1(document, strlen(document), digest);
    // ok: c-weak-hash, c-weak-password-hash
    SHA384(password, strlen(password), digest);
}
