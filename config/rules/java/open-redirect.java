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
}
