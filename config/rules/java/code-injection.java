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

  @PostMapping("/preview")
  public void preview(@RequestBody String text, Jinjava jinjava, Context variables) throws Exception {
    // ruleid: java-code-injection
    new Template("preview", new StringReader(text), settings).process(model, out);
    // ok: java-code-injection
    settings.getTemplate("preview.ftl").process(Map.of("text", text), out);
    // ruleid: java-code-injection
    Velocity.evaluate(context, out, "preview", text);
    // ruleid: java-code-injection
    pebble.getLiteralTemplate(text);
    // ruleid: java-code-injection
    jinjava.render(text, model);
    // ok: java-code-injection
    jinjava.render(PAGE, Map.of("text", text));
    // ruleid: java-code-injection
    new SpringTemplateEngine().process(text, variables);
    // ruleid: java-code-injection
    new GroovyShell().evaluate(text);
    // ruleid: java-code-injection
    polyglot.eval("js", text);
    // ruleid: java-code-injection
    jexl.createExpression(text);
    // ruleid: java-code-injection
    new InitialContext().lookup(text);
  }

  @GetMapping("/plugins")
  public void plugin(@RequestParam String type) throws Exception {
    // ruleid: java-code-injection
    Class.forName(type).getDeclaredConstructor().newInstance();
    // ok: java-code-injection
    Class.forName("shop.plugins." + type).getDeclaredConstructor().newInstance();
  }
}
