import javax.servlet.http.*;

@RestController
class SqlInjection {
  void sql(HttpServletRequest request) throws Exception {
    String name = "";
    for (Cookie cookie : request.getCookies()) {
      name = java.net.URLDecoder.decode(cookie.getValue(), "UTF-8");
    }
    // ruleid: java-sql-injection
    statement.executeQuery("SELECT * FROM users WHERE name = '" + name + "'");
    StringBuilder sql = new StringBuilder("SELECT * FROM users");
    sql.append(" ORDER BY ").append(request.getHeader("Sort"));
    // ruleid: java-sql-injection
    connection.prepareStatement(sql.toString());
    StringBuilder other = new StringBuilder();
    other.append("SELECT * FROM users ").append("WHERE name = '").append(name).append("'");
    // ruleid: java-sql-injection
    statement.executeQuery(other.toString());
    // ruleid: java-sql-injection
    jdbcTemplate.update(String.format("DELETE FROM users WHERE id = %s", name));
    // ok: java-sql-injection
    jdbcTemplate.update("DELETE FROM users WHERE id = ?", name);
    // ok: java-sql-injection
    statement.execute("DELETE FROM users WHERE id = " + Integer.parseInt(name));
    name = "guest";
    // ok: java-sql-injection
    statement.executeQuery("SELECT * FROM users WHERE name = '" + name + "'");
  }

  public void doPost(HttpServletRequest request, HttpServletResponse response) throws Exception {
    String param = "";
    java.util.Enumeration<String> headers = request.getHeaders("X-Name");
    if (headers != null && headers.hasMoreElements()) {
      param = headers.nextElement();
    }
    java.util.HashMap<String, Object> map = new java.util.HashMap<String, Object>();
    map.put("given", param);
    map.put("fixed", "guest");
    String given = (String) map.get("given");
    String fixed = (String) map.get("fixed");
    String decoded = new String(Base64.decodeBase64(Base64.encodeBase64(given.getBytes())));
    java.sql.Statement statement = Database.getSqlStatement();
    // ruleid: java-sql-injection
    statement.execute("SELECT * FROM users WHERE name = '" + decoded + "'", new int[] {1});
    // ruleid: java-sql-injection
    Database.JDBCtemplate.queryForList("SELECT * FROM users WHERE name = '" + new Helper().trim(given) + "'");
    // ruleid: java-sql-injection
    connection.prepareCall("{call " + given + "}");
    // ok: java-sql-injection
    statement.execute("SELECT * FROM users WHERE name = '" + fixed + "'");
  }

  public void doGet(HttpServletRequest req, HttpServletResponse resp) throws Exception {
    String sort = req.getParameter("sort");
    // ruleid: java-sql-injection
    try (Statement plain = connection.createStatement(); ResultSet rows = plain.executeQuery("SELECT " + sort)) {
      rows.next();
    }
  }

  @GetMapping("/users/{id}")
  public String find(@RequestParam("name") String name, @PathVariable Long id, @RequestBody Job job) {
    // ruleid: java-sql-injection
    entities.createQuery("FROM User WHERE name = '" + name + "'");
    // ok: java-sql-injection
    entities.createQuery("FROM User WHERE id = " + id);
    return null;
  }

  @GetMapping("/a")
  public List<User> a(@RequestParam(value = "q", required = false) String q,
                      @RequestParam(defaultValue = "1") int p) {
    String sql = "SELECT * FROM u WHERE n LIKE '%" + q + "%'";
    // ruleid: java-sql-injection
    return jdbcTemplate.query(sql, new BeanPropertyRowMapper<>(User.class));
  }

  void lookUp(String name, String table) throws Exception {
    // ruleid: java-sql-interpolation
    statement.executeQuery("SELECT * FROM users WHERE name = '" + name + "'");
    // ok: java-sql-interpolation
    connection.prepareStatement("SELECT * FROM " + table + " WHERE name = ?");
  }

  public User find(Connection c, String user, String pass) throws SQLException {
    Statement st = c.createStatement();
    // ruleid: java-sql-interpolation
    ResultSet rs = st.executeQuery("select * from u where n='" + user + "' and p='" + pass + "'");
    return null;
  }

  @GetMapping("/libraries")
  public void libraries(@RequestParam String name) {
    // ruleid: java-sql-injection
    session.createSelectionQuery("FROM User WHERE name = '" + name + "'");
    // ruleid: java-sql-injection
    jdbcClient.sql("SELECT * FROM users WHERE name = '" + name + "'").query();
    // ruleid: java-sql-injection
    dsl.selectFrom(USERS).where("name = '" + name + "'").fetch();
    // ok: java-sql-injection
    dsl.selectFrom(USERS).where(USERS.NAME.eq(name)).and("name = ?", name).fetch();
    // ruleid: java-sql-injection
    handle.createUpdate("DELETE FROM users WHERE name = '" + name + "'");
    // ok: java-sql-injection
    entities.createQuery(criteria.where(cb.equal(root.get("name"), name)));
  }

  interface Users {
    // ruleid: java-sql-substitution
    @Select("SELECT count(*) FROM users " + "WHERE name LIKE '%${name}%'")
    int matching(String name);

    // ok: java-sql-substitution
    @Select("SELECT * FROM ${table} WHERE name = #{name}")
    User named(String table, String name);
  }

  @POST
  public void others(Order order) {
    // ruleid: java-sql-injection
    db.update("DELETE FROM orders WHERE name = '" + order.getName() + "'");
    // ruleid: java-sql-injection
    new QueryWrapper<Order>().last("ORDER BY " + order.getSort());
    // ok: java-sql-injection
    search.query(order.getName());
  }

  @MessageMapping("/orders")
  public void message(@Payload Map<String, String> filters) {
    StringJoiner tests = new StringJoiner(" AND ");
    filters.forEach((column, value) -> tests.add(column + " = ?"));
    // ruleid: java-sql-injection
    jdbc.query("SELECT * FROM orders WHERE " + tests, filters.values());
  }

  void socket(ServerSocket server) throws Exception {
    Socket client = server.accept();
    String line = new BufferedReader(new InputStreamReader(client.getInputStream())).readLine();
    // ruleid: java-sql-injection
    statement.execute("SELECT " + line);
  }
}
