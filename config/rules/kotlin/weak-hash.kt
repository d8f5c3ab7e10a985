fun hash(password: String): ByteArray {
    // ruleid: kotlin-weak-password-hash
    return MessageDigest.getInstance("MD5").digest(password.toByteArray())
}

fun tag(content: ByteArray): ByteArray {
    // ok: kotlin-weak-password-hash
    return MessageDigest.getInstance("MD5").digest(content)
}
