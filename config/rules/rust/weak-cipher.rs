fn ciphers() {
    // ruleid: rust-weak-cipher
    encrypt(Cipher::aes_128_ecb(), key, None, data);
    // ok: rust-weak-cipher
    encrypt(Cipher::aes_256_gcm(), key, Some(nonce), data);
}
