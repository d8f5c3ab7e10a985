fun Route.pages() {
    get("/hello") {
        val name = call.parameters["name"] ?: "guest"
        // ruleid: kotlin-xss
        call.respondText("<h1>Hello $name</h1>", ContentType.Text.Html)
        // ruleid: kotlin-xss
        call.respondText(contentType = ContentType.Text.Html, text = name)
        // ok: kotlin-xss
        call.respondText("<h1>Hello ${name.escapeHTML()}</h1>", ContentType.Text.Html)
        // ok: kotlin-xss
        call.respondText("Hello $name")
        // ruleid: kotlin-xss
        call.respondHtml { body { unsafe { +"<p>$name</p>" } } }
    }
}

@RestController
class Xss {
    @GetMapping("/hello")
    fun hello(@RequestParam name: String): String {
        // ruleid: kotlin-xss
        return "<h1>Hello $name</h1>"
    }

    @GetMapping("/page")
    fun page(@RequestParam name: String): String {
        // ruleid: kotlin-xss
        return """
            <html><body>$name</body></html>
        """.trimIndent()
    }

    @GetMapping("/escaped")
    fun escaped(@RequestParam name: String): String {
        // ok: kotlin-xss
        return "<h1>Hello ${HtmlUtils.htmlEscape(name)}</h1>"
    }
}
