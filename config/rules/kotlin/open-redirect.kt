fun Route.leaving() {
    get("/leave") {
        val next = call.request.queryParameters["next"] ?: "/"
        // ok: kotlin-open-redirect
        call.respondRedirect("/users/$next")
        if (!next.startsWith("/")) return@get
        // ruleid: kotlin-open-redirect
        call.respondRedirect(next)
        // ok: kotlin-open-redirect
        call.respondRedirect(if (next.startsWith("/") && !next.startsWith("//")) next else "/")
    }
}

@GetMapping("/leave")
fun leave(@RequestParam next: String): String {
    // ok: kotlin-open-redirect
    if (next.isEmpty()) return "redirect:/login?next=$next"
    // ruleid: kotlin-open-redirect
    return "redirect:$next"
}
