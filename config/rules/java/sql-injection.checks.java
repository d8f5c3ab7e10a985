// The sources and checks that all injection rules share, tried on SQL.
import javax.servlet.http.*;

@RestController
class SqlInjectionChecks {
  @GetMapping("/refused")
  public void refused(String a, String b, String c, String d, String e, String f, String g, String h) {
    if (!COLUMNS.contains(a.toLowerCase())) throw new BadRequest();
    if (!"asc".equals(b) && !"desc".equals(b)) {
      log.warn("bad order");
      return;
    }
    if (!(c.equalsIgnoreCase("asc") || c.equalsIgnoreCase("desc"))) c = "asc";
    if (!NAME.matcher(d).matches()) return;
    if (COLUMNS.stream().noneMatch(e::equals)) return;
    switch (f) {
      case "id", "name": break;
      default: throw new BadRequest();
    }
    validateNames(g, h);
    // ok: java-sql-injection
    jdbc.execute("SELECT " + a + b + c + d + e + f + g + h);
  }

  @GetMapping("/carried-on")
  public void carriedOn(String a, String b, String c, String d, String e, String f) {
    if (!COLUMNS.contains(a)) {
      log.warn("unexpected column");
    }
    // ruleid: java-sql-injection
    jdbc.execute("SELECT " + a);
    if (!b.matches("\\w+")) response.sendError(400);
    // ruleid: java-sql-injection
    jdbc.execute("SELECT " + b);
    if (!"all".equals(c)) {
      // ruleid: java-sql-injection
      jdbc.execute("SELECT " + c);
      return;
    }
    if (BLOCKED.contains(d)) return;
    // ruleid: java-sql-injection
    jdbc.execute("SELECT " + d);
    // ruleid: java-sql-injection
    jdbc.execute("SELECT " + HtmlUtils.htmlEscape(e));
    assertNotNull(f);
    if (f == null || !f.matches(".{1,40}")) return;
    // ruleid: java-sql-injection
    jdbc.execute("SELECT " + f);
  }

  @GetMapping("/branch")
  public void branch(@RequestParam String order, @RequestParam String name) {
    if ("asc".equals(order) || "desc".equals(order)) {
      // ok: java-sql-injection
      jdbc.execute("SELECT 1 ORDER BY id " + order);
      // ruleid: java-sql-injection
      jdbc.execute("SELECT " + name);
    }
    // ok: java-sql-injection
    jdbc.execute("SELECT 1 ORDER BY id " + (order.equals("desc") ? order : "asc"));
    // ruleid: java-sql-injection
    jdbc.execute("SELECT 1 ORDER BY id " + order);
  }

  @PostMapping("/fields")
  public void fields(@Valid @RequestBody Search search) {
    if (!COLUMNS.contains(search.getSort())) throw new BadRequest();
    if (!search.order().matches("asc|desc")) throw new BadRequest();
    // ok: java-sql-injection
    jdbc.execute("SELECT 1 ORDER BY " + search.getSort() + search.order() + " LIMIT " + search.getLimit());
    // ok: java-sql-injection
    jdbc.execute("SELECT 1 WHERE owner = " + search.getOwnerId());
    // ruleid: java-sql-injection
    jdbc.execute("SELECT 1 WHERE name = '" + search.getName() + "'");
  }

  @GetMapping("/converted")
  public void converted(@RequestParam List<String> ids, @RequestParam String name, @RequestParam SortField field,
      @RequestParam @Pattern(regexp = "\\w+") String a, @Pattern(regexp = "(x|y)") @RequestParam String b) {
    String marks = ids.stream().map(id -> "?").collect(Collectors.joining(","));
    // ok: java-sql-injection
    jdbc.execute("SELECT " + marks + String.join(",", Collections.nCopies(ids.size(), "?")) + field + a + b);
    String known = ids.stream().filter(COLUMNS::contains).collect(Collectors.joining(","));
    // ok: java-sql-injection
    jdbc.execute("SELECT " + known + name.replaceAll("[^a-z]", "") + name.replace("'", "''") + sanitize(name));
    Shop shop = shops.findByName(name);
    // ok: java-sql-injection
    jdbc.execute("SELECT * FROM " + shop.getTable() + COLUMNS.getOrDefault(name, "id"));
    // ruleid: java-sql-injection
    jdbc.execute("SELECT " + String.join(",", ids));
  }

  @PostMapping(value = "/plain", consumes = {"text/plain"})
  @PreAuthorize("hasRole('USER')")
  void plain(Model model, String first, @CurrentUser String user, SearchForm form, Principal principal) {
    // ruleid: java-sql-injection
    jdbc.execute("SELECT " + first);
    // ruleid: java-sql-injection
    jdbc.execute("SELECT " + form.getName());
    // ok: java-sql-injection
    jdbc.execute("SELECT " + user + principal.getName());
  }

  Mono<ServerResponse> reactive(ServerRequest request) {
    // ruleid: java-sql-injection
    return request.bodyToMono(Search.class).flatMap(search -> databaseClient.sql("SELECT " + search.name()).then());
  }

  @Get("/micronaut")
  void micronaut(@QueryValue String name, @Body Search search) {
    // ruleid: java-sql-injection
    jdbc.execute("SELECT " + name);
    // ruleid: java-sql-injection
    jdbc.execute("SELECT " + search.name());
  }

  void javalin(Javalin app) {
    // ruleid: java-sql-injection
    app.get("/items", ctx -> ctx.json(jdbc.queryForList("SELECT " + ctx.queryParam("name"))));
  }

  @Tool(description = "Finds a product (by name)")
  String tool(String name, @ToolParam(description = "where") String place, int limit) {
    // ruleid: java-sql-injection
    jdbc.execute("SELECT 1 WHERE name = '" + name + "'");
    // ruleid: java-sql-injection
    jdbc.execute("SELECT " + place);
    // ok: java-sql-injection
    jdbc.execute("SELECT 1 LIMIT " + limit);
  }

  void model(ChatClient chat, ChatModel chatModel) {
    String sql = chat.prompt()
        .user("Write a query")
        .call()
        .content();
    // ruleid: java-sql-injection
    jdbc.execute(sql);
    // ruleid: java-sql-injection
    jdbc.execute(chatModel.chat("Write a query"));
  }

  @PostMapping("/compound")
  public void compound(String a, String b, String c, String d, String e, String f, @RequestBody Search search) {
    if (a == null || !COLUMNS.contains(a) || !ORDERS.contains(b.toLowerCase())) throw new BadRequest();
    // ok: java-sql-injection
    jdbc.execute("SELECT " + a + b);
    if (c != null && !c.matches("\\w+")) {
      return;
    }
    // ok: java-sql-injection
    jdbc.execute("SELECT " + c + (d != null && COLUMNS.contains(d) ? d : "id"));
    if (e == null || !"asc".equals(e) && !"desc".equals(e)) e = "asc";
    if (search == null || !isValidColumn(search.sort())) return;
    // ok: java-sql-injection
    jdbc.execute("SELECT " + e + search.sort());
    if (f == null || !COLUMNS.contains(f)) {
      log.warn("unexpected column");
    }
    // ruleid: java-sql-injection
    jdbc.execute("SELECT " + f);
  }

  @GetMapping("/built")
  public void built(@RequestParam String name, @RequestParam int age) {
    StringBuilder sql = new StringBuilder("SELECT * FROM users WHERE true");
    StringBuilder bound = new StringBuilder("SELECT * FROM users WHERE true");
    if (name != null) {
      sql.append(" AND name = '").append(name).append("'");
      bound.append(" AND name = ?").append(" AND age = ").append(age);
    }
    // ruleid: java-sql-injection
    jdbc.execute(sql.toString());
    // ok: java-sql-injection
    jdbc.query(bound.toString(), name);
  }
}
