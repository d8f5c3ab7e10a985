@GetMapping("/people")
fun person(@RequestParam name: String) {
    val directory = InitialDirContext(settings)
    // ruleid: kotlin-ldap-injection
    directory.search(BASE, "(uid=$name)", controls)
    // ok: kotlin-ldap-injection
    directory.search(BASE, "(uid={0})", arrayOf(name), controls)
}
