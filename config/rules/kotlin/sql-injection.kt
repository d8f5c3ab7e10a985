@RestController
class SqlInjection(private val jdbc: JdbcTemplate) {
    @GetMapping("/stock")
    fun stock(@RequestParam sku: String, @RequestParam("n") count: Int, @RequestBody search: Search) {
        // ruleid: kotlin-sql-injection
        jdbc.queryForList("SELECT * FROM stock WHERE sku = '$sku'")
        // ok: kotlin-sql-injection
        jdbc.queryForList("SELECT * FROM stock WHERE sku = ? LIMIT $count OFFSET ${search.offset}", sku)
        val sql = """
            SELECT * FROM stock WHERE name = '${search.name}'
        """.trimIndent()
        // ruleid: kotlin-sql-injection
        jdbc.query(sql) { row, _ -> row.getString(1) }
        // ruleid: kotlin-sql-injection
        entityManager.createNativeQuery("SELECT * FROM stock WHERE sku = '%s'".format(sku))
    }

    @GetMapping("/built")
    fun built(@RequestParam sku: String?, @RequestParam tags: List<String>, @RequestParam count: Int?) {
        val query = buildString {
            append("SELECT * FROM stock")
            if (sku != null) append(" WHERE sku = '$sku'")
        }
        // ruleid: kotlin-sql-injection
        jdbc.query(query, mapper)
        var text = "SELECT * FROM stock"
        sku?.let { text += " WHERE sku = ?"; values.add(it) }
        count?.let { text += " LIMIT $it" }
        // ok: kotlin-sql-injection
        jdbc.query(text + tags.joinToString(",") { "?" }, mapper)
        sku?.let { text += " AND sku = '$it'" }
        // ruleid: kotlin-sql-injection
        jdbc.query(text, mapper)
        // ruleid: kotlin-sql-injection
        tags.forEach { tag -> jdbc.update("DELETE FROM tags WHERE name = '$tag'") }
    }

    @GetMapping("/checked")
    fun checked(a: String?, b: String, c: String, d: String, e: String, @RequestBody search: Search) {
        val first = if (e in COLUMNS) e else "id"
        val second = e.takeIf { it in COLUMNS } ?: "id"
        val third = when (e) {
            "id", "name" -> e
            else -> "id"
        }
        // ok: kotlin-sql-injection
        jdbc.execute("SELECT $first, $second, $third, ${COLUMNS[e]}")
        if (a == null || a !in COLUMNS) throw BadRequest()
        require(b.matches(WORD) && search.sort in COLUMNS) { "bad column" }
        validateColumn(c)
        // ok: kotlin-sql-injection
        jdbc.execute("SELECT $a, $b, $c, ${search.sort}")
        // ruleid: kotlin-sql-injection
        jdbc.execute("SELECT ${search.name}")
        if (d !in COLUMNS) {
            log.warn("unexpected column")
        }
        // ruleid: kotlin-sql-injection
        jdbc.execute("SELECT $d")
    }
}

fun Route.stock() {
    get("/stock") {
        val sku = call.request.queryParameters["sku"] ?: return@get call.respond(HttpStatusCode.BadRequest)
        val id = call.parameters["id"]?.toIntOrNull() ?: 0
        transaction {
            // ruleid: kotlin-sql-injection
            exec("SELECT * FROM stock WHERE sku = '$sku'") { rows -> rows.next() }
            // ok: kotlin-sql-injection
            exec("SELECT * FROM stock WHERE id = $id")
            // ok: kotlin-sql-injection
            Stock.selectAll().where { Stock.sku eq sku }
        }
        val search = call.receive<Search>()
        // ruleid: kotlin-sql-injection
        connection.createStatement().use { it.executeQuery("SELECT ${search.name}") }
    }
}

fun byName(table: String, name: String) {
    // ruleid: kotlin-dynamic-sql
    jdbc.query("SELECT * FROM stock WHERE name = '$name'", mapper)
    // ok: kotlin-dynamic-sql
    jdbc.query("SELECT * FROM $table WHERE name = ?", mapper, name)
}
