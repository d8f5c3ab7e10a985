fun configure(cookie: CookieConfiguration) {
    // ruleid: kotlin-insecure-cookie
    cookie.secure = false
    // ok: kotlin-insecure-cookie
    cookie.httpOnly = true
}
