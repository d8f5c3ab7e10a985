fun Route.files() {
    get("/files/{name}") {
        val name = call.parameters["name"] ?: return@get
        val file = File(ROOT, name)
        // ruleid: kotlin-path-traversal
        call.respondFile(file)
        // ruleid: kotlin-path-traversal
        File("uploads/$name").readText()
        // ruleid: kotlin-path-traversal
        Files.readAllBytes(Paths.get(ROOT, name))
        // ok: kotlin-path-traversal
        File(ROOT, File(name).name).readText()
        if (!file.startsWith(ROOT)) return@get
        // ruleid: kotlin-path-traversal
        file.delete()
    }
    get("/resolved/{name}") {
        val name = call.parameters["name"] ?: return@get
        val target = File(ROOT, name).canonicalFile
        if (!target.path.startsWith(ROOT.path + File.separator)) return@get call.respond(HttpStatusCode.NotFound)
        // ok: kotlin-path-traversal
        call.respondFile(target)
        val other = File(ROOT, name)
        if (!other.exists() || !other.canonicalPath.startsWith(ROOT.canonicalPath)) return@get
        // ok: kotlin-path-traversal
        other.readText()
    }
    post("/upload") {
        call.receiveMultipart().forEachPart { part ->
            // ruleid: kotlin-path-traversal
            File(ROOT, part.originalFileName!!).writeBytes(part.streamProvider().readBytes())
            // ok: kotlin-path-traversal
            File(ROOT, "${UUID.randomUUID()}").writeBytes(part.streamProvider().readBytes())
        }
    }
}

@PostMapping("/themes")
fun theme(@RequestParam archive: MultipartFile) {
    // ok: kotlin-path-traversal
    Files.copy(archive.inputStream, root.resolve("theme.zip"))
    ZipInputStream(archive.inputStream).use { zip ->
        val entry = zip.nextEntry
        // ruleid: kotlin-path-traversal
        Files.copy(zip, root.resolve(entry.name))
    }
}
