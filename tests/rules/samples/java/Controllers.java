@RestController
class Controllers {
  @GetMapping("/users/{id}")
  public String find(@RequestParam("name") String name, @PathVariable Long id, @RequestBody Job job) {
    // ruleid: java-sql-injection
    entities.createQuery("FROM User WHERE name = '" + name + "'");
    // ok: java-sql-injection
    entities.createQuery("FROM User WHERE id = " + id);
    // ruleid: java-ssrf
    restTemplate.getForObject(job.getCallback(), String.class);
    // ok: java-ssrf
    restTemplate.getForObject("https://api.example.com/{name}", String.class, name);
    // ruleid: java-xss
    return "<h1>Hello " + name + "</h1>";
  }

  @GetMapping("/leave")
  public String leave(String next) {
    // ruleid: java-open-redirect
    return "redirect:" + next;
  }

  @PostMapping("/upload")
  public void upload(@RequestParam("file") MultipartFile upload) throws Exception {
    // ruleid: java-path-traversal
    upload.transferTo(new File(ROOT, upload.getOriginalFilename()));
    // ok: java-path-traversal
    Files.copy(upload.getInputStream(), root.resolve(UUID.randomUUID().toString()));
  }

  @GET
  public void run(@QueryParam("host") String host) throws Exception {
    // ruleid: java-command-injection
    Runtime.getRuntime().exec(host);
    List<String> line = List.of("ping", host);
    // ok: java-command-injection
    new ProcessBuilder(line).start();
  }

  void ping(String host, int count) throws Exception {
    // ruleid: java-shell-interpolation
    Runtime.getRuntime().exec("ping " + host);
    String line = String.format("ping %s", host);
    // ruleid: java-shell-interpolation
    Runtime.getRuntime().exec(line);
    // ok: java-shell-interpolation
    Runtime.getRuntime().exec("ping -c " + count);
    // ok: java-shell-interpolation
    Runtime.getRuntime().exec(new String[] {"ping", host + ".example.com"});
  }

  void lookUp(String name, String table) throws Exception {
    // ruleid: java-sql-interpolation
    statement.executeQuery("SELECT * FROM users WHERE name = '" + name + "'");
    // ok: java-sql-interpolation
    connection.prepareStatement("SELECT * FROM " + table + " WHERE name = ?");
  }
}
