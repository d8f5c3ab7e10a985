// Apart, because the first write in a file decides which store is known to hold a request's text.
@RestController
class XssStored {
  @GetMapping("/comments")
  public String comments() {
    StringBuilder page = new StringBuilder();
    for (Comment comment : comments.findAll()) {
      page.append("<li>").append(comment.getText()).append("</li>");
    }
    // ruleid: java-persistent-xss
    return page.toString();
  }

  @PostMapping("/comments")
  public void add(@RequestParam String text) {
    comments.save(new Comment(text));
  }

  @GetMapping("/escaped")
  public String escaped() {
    String items = comments.findAll().stream().map(c -> "<li>" + htmlEscape(c.getText()) + "</li>").collect(joining());
    // ok: java-persistent-xss, java-stored-xss
    return "<ul>" + items + "</ul>" + comments.findAll().size();
  }

  @PostMapping("/notes")
  public void note(@RequestParam String body) {
    jdbc.update("INSERT INTO notes (body) VALUES (?)", body);
  }

  @GetMapping("/notes")
  public String notes() {
    List<String> notes = jdbc.queryForList("SELECT body FROM notes", String.class);
    // ruleid: java-persistent-xss
    return "<p>" + String.join("</p><p>", notes) + "</p>";
  }

  @GetMapping("/people/{id}")
  public String person(@PathVariable Long id) {
    User user = userRepository.findById(id).orElseThrow();
    // ruleid: java-stored-xss
    return "<h1>" + user.getName() + "</h1>";
  }

  @GetMapping("/cards/{id}")
  public String card(@PathVariable Long id) {
    User user = userRepository.findById(id).orElseThrow();
    // ok: java-stored-xss
    return "<h1>" + user.getId() + "</h1>" + card(user);
  }

  public void doGet(HttpServletRequest request, HttpServletResponse response) throws Exception {
    ResultSet rows = statement.executeQuery("SELECT name, age FROM users");
    // ruleid: java-stored-xss
    response.getWriter().println("<td>" + rows.getString("name") + "</td>");
    // ok: java-stored-xss
    response.getWriter().println("<td>" + rows.getInt("age") + "</td>");
  }
}
