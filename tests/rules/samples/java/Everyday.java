// Less tidy code: qualified names, and values that pass through collections and helpers.
public class Everyday extends HttpServlet {
  public void doPost(HttpServletRequest request, HttpServletResponse response) throws Exception {
    response.setContentType("text/html;charset=UTF-8");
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
    String[] environment = {given};
    Runtime r = Runtime.getRuntime();
    // ruleid: java-command-injection
    r.exec(Tools.shell() + given, null, new java.io.File("."));
    String a1 = "sh";
    String a2 = "-c";
    String[] args = new String[] {a1, a2, "ls " + given};
    // ruleid: java-command-injection
    ProcessBuilder builder = new ProcessBuilder(args);
    java.io.File target = new java.io.File(new java.io.File(Tools.FILES), given);
    // ruleid: java-path-traversal
    target.exists();
    // ruleid: java-path-traversal
    java.nio.file.Files.newInputStream(java.nio.file.Paths.get(Tools.FILES + given));
    // ruleid: java-path-traversal
    new java.io.FileOutputStream(Tools.FILES + given, false);
    javax.naming.directory.InitialDirContext idc = (javax.naming.directory.InitialDirContext) context;
    // ruleid: java-ldap-injection
    idc.search("ou=users", "(&(objectclass=person)(uid=" + given + "))", controls);
    javax.xml.xpath.XPath xp = factory.newXPath();
    // ruleid: java-xpath-injection
    xp.compile("/users/user[@id='" + given + "']").evaluate(tree, NODESET);
    Object[] values = {"a", given};
    // ruleid: java-xss
    response.getWriter().format(java.util.Locale.US, "%1$s %2$s", values);
    // ruleid: java-xss
    response.getWriter().write(given.toCharArray(), 0, 5);
    // ok: java-xss
    response.getWriter().println(org.apache.commons.lang.StringEscapeUtils.escapeHtml(given));
    // ok: java-xss
    response.getWriter().println("Saved " + Encode.forHtml(target.toString()));
  }

  public void doGet(HttpServletRequest req, HttpServletResponse resp) throws Exception {
    String sort = req.getParameter("sort");
    String column = "price".equals(sort) ? "price" : "id";
    // ok: java-sql-injection
    try (PreparedStatement query = connection.prepareStatement("SELECT * FROM items WHERE name = ? ORDER BY " + column)) {
      query.setString(1, req.getParameter("name"));
      ResultSet rows = query.executeQuery();
      // ok: java-path-traversal
      new FileReader(rows.getString("path"));
    }
    // ruleid: java-sql-injection
    try (Statement plain = connection.createStatement(); ResultSet rows = plain.executeQuery("SELECT " + sort)) {
      rows.next();
    }
    String order = sort;
    if (!Set.of("id", "name").contains(order)) order = "id";
    // ok: java-sql-injection
    statement.executeQuery("SELECT * FROM items ORDER BY " + order);
    String escaped = ESAPI.encoder().encodeForHTML(sort);
    int page = Integer.parseInt(req.getParameter("page"));
    // ok: java-xss
    resp.getWriter().println(escaped + page);
    resp.setContentType("text/plain; charset=" + CHARSET);
    // ok: java-xss
    resp.getWriter().println(req.getParameter("name"));
    String upload = req.getPart("file").getSubmittedFileName();
    if (upload.lastIndexOf('/') >= 0) upload = upload.substring(upload.lastIndexOf('/') + 1);
    // ok: java-path-traversal
    new FileOutputStream(new File(ROOT, upload));
    Checkout checkout = payments.createCheckout(req.getParameter("price"));
    // ok: java-open-redirect
    resp.sendRedirect(checkout.getUrl());
  }
}
