fun user(call: ApplicationCall): String {
    val token = call.request.header("Authorization")!!.removePrefix("Bearer ")
    // ok: kotlin-unverified-token
    val fingerprint = token.hashCode()
    // ruleid: kotlin-unverified-token
    return JWT.decode(token).subject
}
