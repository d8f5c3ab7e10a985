void encrypt(EVP_CIPHER_CTX *context) {
    // ruleid: c-static-iv
    unsigned char iv[] = "always-the-same!";
    // ok: c-static-iv
    unsigned char nonce[12] = {0};
    RAND_bytes(nonce, sizeof nonce);
    EVP_EncryptInit_ex(context, EVP_aes_256_cbc(), NULL, key, iv);
}
