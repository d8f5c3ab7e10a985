fun hash(password: String): ByteArray {
    // ruleid: kotlin-fast-password-hash
    return MessageDigest.getInstance("SHA-256").digest(password.toByteArray())
}

fun tag(content: ByteArray): ByteArray {
    // ok: kotlin-fast-password-hash
    return MessageDigest.getInstance("SHA-256").digest(content)
}
