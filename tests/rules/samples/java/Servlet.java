import java.io.*;
import java.nio.file.*;
import javax.naming.directory.DirContext;
import javax.servlet.http.*;
import javax.xml.parsers.*;
import javax.xml.xpath.XPath;

class Servlet extends HttpServlet {
  void shell(HttpServletRequest request) throws Exception {
    String host = request.getParameter("host");
    // ruleid: java-command-injection
    Runtime.getRuntime().exec("ping " + host);
    // ruleid: java-command-injection
    new ProcessBuilder("sh", "-c", "ping " + host).start();
    java.util.List<String> line = new java.util.ArrayList<>();
    line.add("sh");
    line.add("-c");
    line.add("echo " + host);
    ProcessBuilder builder = new ProcessBuilder();
    // ruleid: java-command-injection
    builder.command(line);
    String[] words = {"sh", "-c", "echo " + host};
    Runtime runtime = Runtime.getRuntime();
    // ruleid: java-command-injection
    runtime.exec(words);
    // ok: java-command-injection
    new ProcessBuilder("ping", "-c", host).start();
    // ok: java-command-injection
    runtime.exec(new String[] {"ping", host});
    if (!host.matches("[a-z.]+")) return;
    // ok: java-command-injection
    runtime.exec("ping " + host);
  }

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

  void languages(HttpServletRequest request, DirContext directory, XPath xpath, ScriptEngine engine) throws Exception {
    String name = request.getParameterValues("name")[0];
    // ruleid: java-code-injection
    engine.eval(name);
    // ok: java-code-injection
    engine.put("name", name);
    // ruleid: java-ldap-injection
    directory.search(BASE, "(uid=" + name + ")", controls);
    // ok: java-ldap-injection
    directory.search(BASE, "(uid={0})", new Object[] {name}, controls);
    // ruleid: java-xpath-injection
    xpath.evaluate("//user[@name='" + name + "']", tree);
    // ok: java-xpath-injection
    xpath.evaluate("//user[@name=$name]", tree);
    // ruleid: java-unsafe-deserialization
    new ObjectInputStream(request.getInputStream()).readObject();
    // ok: java-unsafe-deserialization
    mapper.readValue(request.getInputStream(), User.class);
    DocumentBuilder parser = DocumentBuilderFactory.newInstance().newDocumentBuilder();
    // ruleid: java-xxe
    parser.parse(request.getInputStream());
    // ok: java-xxe
    parser.parse(new File("settings.xml"));
  }

  void files(HttpServletRequest request) throws Exception {
    String name = request.getParameter("name");
    // ruleid: java-path-traversal
    new java.io.FileInputStream(new java.io.File(ROOT + name));
    File file = new File(ROOT, name);
    // ruleid: java-path-traversal
    file.delete();
    // ruleid: java-path-traversal
    Files.readAllBytes(Paths.get(ROOT, name));
    // ok: java-path-traversal
    Files.readAllBytes(root.resolve(Paths.get(name).getFileName()));
    // ok: java-path-traversal
    Files.copy(request.getInputStream(), root.resolve("upload"));
    Path path = root.resolve(name).normalize();
    if (!path.startsWith(root)) return;
    // ok: java-path-traversal
    Files.readString(path);
  }

  void urls(HttpServletRequest request, HttpServletResponse response) throws Exception {
    String target = request.getParameter("url");
    URL url = new URL(target);
    // ruleid: java-ssrf
    url.openConnection();
    // ok: java-ssrf
    new URL("https://api.example.com/users/" + target).openStream();
    // ruleid: java-open-redirect
    response.sendRedirect(target);
    // ok: java-open-redirect
    response.sendRedirect(request.getContextPath() + "/users/" + target);
  }

  void hello(HttpServletRequest request, HttpServletResponse response) throws Exception {
    String name = request.getParameter("name");
    // ruleid: java-xss
    response.getWriter().println("<p>" + name);
    PrintWriter out = response.getWriter();
    // ruleid: java-xss
    out.printf("<p>%s", name);
    // ok: java-xss
    out.println(org.owasp.esapi.ESAPI.encoder().encodeForHTML(name));
    // ok: java-xss
    out.println(HtmlUtils.htmlEscape(name));
    response.setContentType("text/plain");
    // ok: java-xss
    out.println(name);
  }
}
