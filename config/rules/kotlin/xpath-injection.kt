@GetMapping("/users")
fun user(@RequestParam name: String, @RequestParam place: Int) {
    val xpath = XPathFactory.newInstance().newXPath()
    // ruleid: kotlin-xpath-injection
    xpath.evaluate("//user[@name='$name']", users)
    // ok: kotlin-xpath-injection
    xpath.evaluate("//user[$place]", users)
}
