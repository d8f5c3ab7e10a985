fun Route.previews() {
    get("/preview") {
        val url = call.request.queryParameters["url"]!!
        // ruleid: kotlin-ssrf
        client.get(url).bodyAsText()
        // ruleid: kotlin-ssrf
        URL(url).readText()
        // ruleid: kotlin-ssrf
        restTemplate.getForObject("http://$url/status", String::class.java)
        // ok: kotlin-ssrf
        client.get("https://example.com/previews/$url")
        // ok: kotlin-ssrf
        client.get("$baseUrl/previews/$url")
    }
    get("/known") {
        val url = call.request.queryParameters["url"]!!
        if (URI(url).host !in HOSTS) return@get
        // ok: kotlin-ssrf
        client.get(url)
    }
}
