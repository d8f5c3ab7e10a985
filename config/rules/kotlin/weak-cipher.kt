fun ciphers() {
    // ruleid: kotlin-weak-cipher
    Cipher.getInstance("AES/ECB/PKCS5Padding")
    // ok: kotlin-weak-cipher
    Cipher.getInstance("AES/GCM/NoPadding")
}
