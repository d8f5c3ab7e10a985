import javax.servlet.http.*;

@RestController
class OpenRedirect {
  void urls(HttpServletRequest request, HttpServletResponse response) throws Exception {
    String target = request.getParameter("url");
    // ruleid: java-open-redirect
    response.sendRedirect(target);
    // ok: java-open-redirect
    response.sendRedirect(request.getContextPath() + "/users/" + target);
  }

  @GetMapping("/leave")
  public String leave(String next) {
    // ruleid: java-open-redirect
    return "redirect:" + next;
  }

  @GetMapping("/others")
  public Object others(String next) {
    // ruleid: java-open-redirect
    ResponseEntity.status(HttpStatus.FOUND).location(URI.create(next)).build();
    // ruleid: java-open-redirect
    ResponseEntity.status(302).header(HttpHeaders.LOCATION, next).build();
    // ok: java-open-redirect
    ResponseEntity.status(HttpStatus.CREATED).location(URI.create(next)).build();
    // ruleid: java-open-redirect
    ctx.redirect(next);
    // ok: java-open-redirect
    ctx.redirect(UriComponentsBuilder.fromPath(login).queryParam("next", next).toUriString());
    // ok: java-open-redirect
    ctx.redirect(links.findByCode(next).getTarget());
  }

  @GetMapping("/checked")
  public void checked(String a, String b, String c, String d, String e) throws Exception {
    if (!a.startsWith("/")) return;
    // ruleid: java-open-redirect
    response.sendRedirect(a);
    if (!b.startsWith("/") || b.startsWith("//")) b = "/";
    // ok: java-open-redirect
    response.sendRedirect(b);
    if (!c.startsWith("https://example.com")) return;
    // ruleid: java-open-redirect
    response.sendRedirect(c);
    // ok: java-open-redirect
    response.sendRedirect(isLocalUrl(d) ? d : "/");
    URI parsed = URI.create(e);
    if (parsed.isAbsolute() || parsed.getHost() != null) return;
    // ok: java-open-redirect
    response.sendRedirect(e);
  }

  @GetMapping("/short/{code}")
  public String expand(@PathVariable String code) {
    // ok: java-open-redirect
    return "redirect:" + linkService.getTarget(code) + sessions.getAuthSession(code).getNote("next");
  }
}
