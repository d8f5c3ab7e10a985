fun Application.cors() {
    install(CORS) {
        // ruleid: kotlin-permissive-cors
        anyHost()
        // ok: kotlin-permissive-cors
        allowHost("example.com")
        allowCredentials = true
    }
}
