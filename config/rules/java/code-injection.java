import javax.servlet.http.*;

@RestController
class CodeInjection {
  void handle(HttpServletRequest request, ScriptEngine engine) throws Exception {
    String name = request.getParameterValues("name")[0];
    // ruleid: java-code-injection
    engine.eval(name);
    // ok: java-code-injection
    engine.put("name", name);
  }

  @GetMapping("/b")
  public ResponseEntity<Resource> b(@RequestParam String name) throws IOException {
    // ruleid: java-code-injection
    Object o = new SpelExpressionParser().parseExpression(name).getValue();
    return null;
  }
}
