void encrypt(EVP_CIPHER_CTX *context) {
    // ruleid: c-weak-cipher
    EVP_EncryptInit_ex(context, EVP_des_ede3_cbc(), NULL, key, iv);
    // ruleid: c-weak-cipher
    DES_ncbc_encrypt(plain, sealed, size, &schedule, &iv, DES_ENCRYPT);
    // ok: c-weak-cipher
    EVP_EncryptInit_ex(context, EVP_aes_256_gcm(), NULL, key, iv);
}
