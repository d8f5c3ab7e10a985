// Ktor and Spring handlers with the defences that people tend to write.
fun Route.shop(repository: ItemRepository) {
    get("/items") {
        val name = call.request.queryParameters["name"]
        val sort = call.request.queryParameters["sort"] ?: "id"
        val limit = call.request.queryParameters["limit"]?.toIntOrNull()?.coerceIn(1, 100) ?: 20
        val order = if (call.request.queryParameters["order"] == "desc") "DESC" else "ASC"
        if (sort !in setOf("id", "name")) {
            call.respond(HttpStatusCode.BadRequest, "Unknown column")
            return@get
        }
        val values = mutableListOf<Any>()
        val sql = buildString {
            append("SELECT * FROM items")
            if (!name.isNullOrBlank()) {
                append(" WHERE name LIKE ?")
                values.add("%$name%")
            }
            append(" ORDER BY $sort $order LIMIT $limit")
        }
        dataSource.connection.use { connection ->
            connection.prepareStatement(sql).use { statement ->
                values.forEachIndexed { i, value -> statement.setObject(i + 1, value) }
                statement.executeQuery()
            }
        }
    }
    get("/sorted") {
        val column = when (call.parameters["sort"]) {
            "price" -> "price"
            else -> "id"
        }
        val other = COLUMNS[call.parameters["then"]] ?: return@get call.respond(HttpStatusCode.BadRequest)
        val field = Field.entries.firstOrNull { it.name == call.parameters["field"] } ?: Field.ID
        val id = call.parameters["id"]?.let { UUID.fromString(it) }
        transaction { exec("SELECT ${field.column} FROM items WHERE id = '$id' ORDER BY $column, $other") }
    }
    get("/manuals/{name}") {
        val name = call.parameters["name"] ?: throw BadRequestException("No name")
        if (!name.matches(Regex("[a-z]+\\.pdf"))) throw BadRequestException("Bad name")
        call.respondFile(File(manuals, name))
    }
    get("/pictures/{name}") {
        val path = root.resolve(call.parameters["name"]!!).normalize()
        require(path.startsWith(root)) { "Outside the folder" }
        call.respondFile(path.toFile())
    }
    get("/public/{name}") {
        call.respondFile(root, call.parameters["name"]!!)
    }
    post("/notes") {
        val note = call.receive<Note>()
        val input = call.receiveStream()
        File(notes, "${UUID.randomUUID()}.txt").writeText(note.text + input.readBytes())
        client.post("https://example.com/hooks") { setBody(note) }
        client.get(WEATHER_URL) { parameter("city", note.city) }
        val saved = repository.create(note)
        call.respondRedirect("/notes/${saved.id}")
    }
    get("/s/{code}") {
        val link = repository.findByCode(call.parameters["code"]!!) ?: return@get
        call.respondRedirect(link.url)
    }
    get("/hello") {
        val name = call.parameters["name"].orEmpty()
        call.respondHtml { body { h1 { +"Hello $name" } } }
        val safe = StringEscapeUtils.escapeHtml4(name)
        call.respondText("<p>$safe</p>", contentType = ContentType.Text.Html)
    }
}

@RestController
class Orders(private val jdbc: NamedParameterJdbcTemplate) {
    @PostMapping("/orders")
    fun find(@RequestBody search: Search, @RequestParam status: Status): List<Order> {
        val tests = mutableListOf("status = '$status'")
        val values = MapSqlParameterSource()
        search.name?.let {
            tests += "name = :name"
            values.addValue("name", it)
        }
        val marks = search.ids.joinToString(", ") { "?" }
        val direction = if (search.order.equals("desc", ignoreCase = true)) "DESC" else "ASC"
        val sort = search.sort.takeIf { it in COLUMNS } ?: "id"
        val where = tests.joinToString(" AND ")
        return jdbc.query("SELECT * FROM orders WHERE $where AND id IN ($marks) ORDER BY $sort $direction", values, ROW)
    }
}
