void keys(EVP_PKEY_CTX *context) {
    // ruleid: c-weak-key
    EVP_PKEY_CTX_set_rsa_keygen_bits(context, 1024);
    // ok: c-weak-key
    EVP_PKEY_CTX_set_rsa_keygen_bits(context, 3072);
}
