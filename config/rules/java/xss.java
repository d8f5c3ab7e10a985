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
}
