// ruleid: kotlin-literal-signing-key
private const val SECRET = "change-me"
// ok: kotlin-literal-signing-key
private const val VARIABLE = "JWT_SECRET"

fun keys() {
    Algorithm.HMAC256(SECRET)
    Algorithm.HMAC256(System.getenv(VARIABLE))
    // ruleid: kotlin-literal-signing-key
    Keys.hmacShaKeyFor("change-me".toByteArray())
}
