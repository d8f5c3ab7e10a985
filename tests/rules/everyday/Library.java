// A Spring service with the defences that people tend to write.
@RestController
class Library {
  private static final Set<String> COLUMNS = Set.of("title", "year");
  private static final Map<String, String> ORDERS = Map.of("new", "year DESC");

  @GetMapping("/books")
  public List<Book> books(@RequestParam(required = false) String q, @RequestParam String sort,
      @RequestParam String dir, @RequestParam(defaultValue = "20") int limit) {
    StringBuilder sql = new StringBuilder("SELECT * FROM books WHERE 1=1");
    List<Object> values = new ArrayList<>();
    if (q != null && !q.isBlank()) {
      sql.append(" AND title LIKE ?");
      values.add("%" + q + "%");
    }
    String column = COLUMNS.contains(sort) ? sort : "title";
    String direction = "desc".equalsIgnoreCase(dir) ? "DESC" : "ASC";
    sql.append(" ORDER BY ").append(column).append(" ").append(direction).append(" LIMIT ").append(limit);
    return jdbcTemplate.query(sql.toString(), MAPPER, values.toArray());
  }

  @GetMapping("/sorted")
  public List<Book> sorted(@RequestParam String sort, @RequestParam String other, @RequestParam String last) {
    String column = switch (sort) {
      case "year" -> "published";
      default -> "title";
    };
    String order = ORDERS.get(other);
    if (order == null) throw new ResponseStatusException(HttpStatus.BAD_REQUEST);
    String sql = "SELECT * FROM books ORDER BY " + column + ", " + order;
    if (last != null) {
      if (!COLUMNS.contains(last)) throw new ResponseStatusException(HttpStatus.BAD_REQUEST);
    }
    return jdbcTemplate.query(last == null ? sql : sql + ", " + last, MAPPER);
  }

  @PatchMapping("/books/{id}")
  public void patch(@PathVariable long id, @RequestBody Map<String, Object> changes) {
    List<String> sets = new ArrayList<>();
    for (Map.Entry<String, Object> change : changes.entrySet()) {
      if (!COLUMNS.contains(change.getKey())) continue;
      sets.add(change.getKey() + " = ?");
    }
    for (String column : COLUMNS) {
      if (changes.containsKey(column)) sets.add(column + " = ?");
    }
    jdbcTemplate.update("UPDATE books SET " + String.join(", ", sets) + " WHERE id = ?", values(changes, id));
  }

  @PostMapping("/books")
  public ResponseEntity<Book> create(@RequestBody BookRequest request) {
    jdbcTemplate.update(connection -> {
      PreparedStatement insert = connection.prepareStatement("INSERT INTO books (title) VALUES (?)");
      insert.setString(1, request.title());
      return insert;
    }, keys);
    jdbcTemplate.batchUpdate("INSERT INTO tags VALUES (?)", request.tags());
    Book book = bookService.create(request);
    return ResponseEntity.created(URI.create("/books/" + book.getId())).body(book);
  }

  @GetMapping("/search")
  public List<Book> search(@RequestParam String title, @RequestParam List<String> tags) {
    CriteriaQuery<Book> query = builder.createQuery(Book.class);
    query.where(builder.like(root.get("title"), "%" + title + "%"), root.get("tag").in(tags));
    entityManager.createQuery(query).getResultList();
    jdbcTemplate.query("SELECT * FROM books WHERE tag IN (" + "?,".repeat(tags.size()) + "'')", MAPPER, tags);
    return entityManager.createQuery("FROM Book WHERE title = :title").setParameter("title", title).getResultList();
  }

  @GetMapping("/covers/{name}")
  public Resource cover(@PathVariable String name) throws IOException {
    Path file = root.resolve(name).normalize();
    if (!Files.exists(file) || !file.startsWith(root)) throw new ResponseStatusException(HttpStatus.NOT_FOUND);
    return new UrlResource(file.toUri());
  }

  @GetMapping("/notes/{name}")
  public String note(@PathVariable String name) throws IOException {
    if (name == null || name.contains("..") || name.contains("/")) throw new IllegalArgumentException();
    return Files.readString(root.resolve(name));
  }

  @PostMapping("/covers")
  public String upload(@RequestParam MultipartFile file) throws IOException {
    String original = file.getOriginalFilename();
    String extension = "";
    if (original != null && original.contains(".")) extension = original.substring(original.lastIndexOf('.'));
    if (!ALLOWED.contains(extension)) throw new IllegalArgumentException();
    Path target = root.resolve(UUID.randomUUID() + extension);
    try (InputStream content = file.getInputStream()) {
      Files.copy(content, target);
    }
    Files.write(target, file.getBytes());
    new ProcessBuilder("convert", target.toString(), "-resize", "50%", target.toString()).start();
    return "stored";
  }

  @PostMapping("/exports")
  public void export(@RequestBody ExportRequest export) throws IOException {
    Files.writeString(root.resolve(export.getUserId() + "." + export.getFormat().name()), export.getText());
  }

  @GetMapping("/isbn")
  public String isbn(@RequestParam String isbn, @RequestParam String source) throws Exception {
    restTemplate.getForObject("https://example.com/isbn/" + isbn, String.class);
    restTemplate.getForObject(baseUrl + "/isbn?q=" + isbn, String.class);
    webClient.get().uri("/isbn/{isbn}", isbn).retrieve();
    webClient.get().uri(uri -> uri.path("/isbn").queryParam("q", isbn).build()).retrieve();
    URI uri = URI.create(source);
    if (!"https".equals(uri.getScheme()) || uri.getHost() == null || !HOSTS.contains(uri.getHost())) return "";
    return restTemplate.getForObject(uri, String.class);
  }

  @PostMapping("/login")
  public String logIn(@RequestParam String next, @RequestParam String name) {
    if (name.isEmpty()) return "redirect:/login?name=" + name;
    if (next != null && next.startsWith("/") && !next.startsWith("//")) return "redirect:" + next;
    return "redirect:/";
  }

  @GetMapping("/ping")
  public int ping(@RequestParam String host) throws Exception {
    if (host.length() > 253 || !HOST.matcher(host).matches()) return -1;
    return new ProcessBuilder("sh", "-c", "ping -c 1 " + host).start().waitFor();
  }

  @GetMapping(value = "/hello", produces = MediaType.TEXT_HTML_VALUE)
  public String hello(@RequestParam String name) {
    Context context = new Context();
    context.setVariable("name", name);
    String html = templateEngine.process("hello", context);
    return html;
  }
}
