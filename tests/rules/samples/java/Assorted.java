// Other spellings of the sources and sinks.
@RestController
public class Assorted {

  @GetMapping("/a")
  public List<User> a(@RequestParam(value = "q", required = false) String q, @RequestParam(defaultValue = "1") int p) {
    String sql = "SELECT * FROM u WHERE n LIKE '%" + q + "%'";
    // ruleid: java-sql-injection
    return jdbcTemplate.query(sql, new BeanPropertyRowMapper<>(User.class));
  }

  @GetMapping("/b")
  public ResponseEntity<Resource> b(@RequestParam String name) throws IOException {
    File f = new File("/up/" + name);
    // ruleid: java-path-traversal
    InputStream in = new FileInputStream(f);
    // ruleid: java-command-injection
    Process p = new ProcessBuilder("/bin/bash", "-c", "ls " + name).start();
    // ruleid: java-command-injection
    Process p2 = Runtime.getRuntime().exec(new String[]{"/bin/sh", "-c", "ls " + name});
    // ruleid: java-ssrf
    String s = new RestTemplate().getForObject(name, String.class);
    // ruleid: java-ssrf
    HttpURLConnection c = (HttpURLConnection) new URL(name).openConnection();
    // ruleid: java-code-injection
    Object o = new SpelExpressionParser().parseExpression(name).getValue();
    // ruleid: java-unsafe-deserialization
    Object y = new ObjectInputStream(new ByteArrayInputStream(Base64.getDecoder().decode(name))).readObject();
    return null;
  }

  @PostMapping("/x")
  public String x(@RequestBody String xml) throws Exception {
    DocumentBuilderFactory dbf = DocumentBuilderFactory.newInstance();
    DocumentBuilder db = dbf.newDocumentBuilder();
    // ruleid: java-xxe
    Document d = db.parse(new InputSource(new StringReader(xml)));
    return "ok";
  }

  public User find(Connection c, String user, String pass) throws SQLException {
    Statement st = c.createStatement();
    // ruleid: java-sql-interpolation
    ResultSet rs = st.executeQuery("select * from u where n='" + user + "' and p='" + pass + "'");
    MessageDigest md = MessageDigest.getInstance("MD5");
    // ruleid: java-weak-password-hash
    md.update(password.getBytes());
    return null;
  }
}
