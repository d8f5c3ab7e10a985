import javax.servlet.http.*;

@RestController
class Xss {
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

  public void doPost(HttpServletRequest request, HttpServletResponse response) throws Exception {
    response.setContentType("text/html;charset=UTF-8");
    String param = "";
    java.util.Enumeration<String> headers = request.getHeaders("X-Name");
    if (headers != null && headers.hasMoreElements()) {
      param = headers.nextElement();
    }
    java.util.HashMap<String, Object> map = new java.util.HashMap<String, Object>();
    map.put("given", param);
    String given = (String) map.get("given");
    java.io.File target = new java.io.File(new java.io.File(Tools.FILES), given);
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

  @GetMapping("/users/{id}")
  public String find(@RequestParam("name") String name, @PathVariable Long id, @RequestBody Job job) {
    // ruleid: java-xss
    return "<h1>Hello " + name + "</h1>";
  }

  @GetMapping(value = "/built", produces = MediaType.TEXT_HTML_VALUE)
  public String built(@RequestParam String name) {
    StringBuilder page = new StringBuilder("<ul>");
    page.append("<li>").append(name).append("</li>");
    // ruleid: java-xss
    return page.toString();
  }

  @GetMapping("/block")
  public ResponseEntity<String> block(@RequestParam String name) {
    String page = """
        <h1>%s</h1>
        """.formatted(name);
    // ruleid: java-xss
    return ResponseEntity.ok().contentType(MediaType.TEXT_HTML).body(page);
  }

  @GetMapping("/by-hand")
  public String byHand(@RequestParam String name, @RequestParam List<String> tags) {
    String items = tags.stream().map(tag -> "<li>" + esc(tag) + "</li>").collect(joining());
    // ok: java-xss
    return "<h1>" + name.replace("&", "&amp;").replace("<", "&lt;") + "</h1>" + items;
  }

  @GetMapping(value = "/text", produces = "text/plain")
  public String text(@RequestParam String name) {
    // ok: java-xss
    return "<b>" + name + "</b>";
  }

  void json(HttpServletRequest request, HttpServletResponse response) throws Exception {
    response.setContentType(MediaType.APPLICATION_JSON_VALUE);
    // ok: java-xss
    response.getWriter().write(request.getParameter("name"));
  }

  void javalin(Context ctx) {
    // ruleid: java-xss
    ctx.html("<p>" + ctx.queryParam("name"));
  }

  public void handle(HttpExchange exchange) throws IOException {
    String page = "<p>" + exchange.getRequestURI().getQuery();
    exchange.getResponseHeaders().set("Content-Type", "text/html");
    // ruleid: java-xss
    exchange.getResponseBody().write(page.getBytes());
  }

  void closing(HttpServletRequest request, HttpServletResponse response) throws Exception {
    try (PrintWriter out = response.getWriter()) {
      // ruleid: java-xss
      out.println("<p>" + request.getParameter("name"));
    }
  }
}
