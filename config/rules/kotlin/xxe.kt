@PostMapping("/import")
fun load(@RequestBody xml: String) {
    val builder = DocumentBuilderFactory.newInstance().newDocumentBuilder()
    // ruleid: kotlin-xxe
    builder.parse(InputSource(StringReader(xml)))
    // ok: kotlin-xxe
    builder.parse(File("defaults.xml"))
}
