fun codes() {
    // ruleid: kotlin-weak-random
    val resetToken = (1..32).map { LETTERS.random() }.joinToString("")
    // ok: kotlin-weak-random
    val otp = SecureRandom().nextInt(1_000_000)
    // ok: kotlin-weak-random
    val delay = Random.nextLong(100)
}
