import javax.servlet.http.*;

@RestController
class Ssrf {
  private final RestTemplate restTemplate;

  void urls(HttpServletRequest request, HttpServletResponse response) throws Exception {
    String target = request.getParameter("url");
    URL url = new URL(target);
    // ruleid: java-ssrf
    url.openConnection();
    // ok: java-ssrf
    new URL("https://api.example.com/users/" + target).openStream();
  }

  @GetMapping("/users/{id}")
  public String find(@RequestParam("name") String name, @PathVariable Long id, @RequestBody Job job) {
    // ruleid: java-ssrf
    restTemplate.getForObject(job.getCallback(), String.class);
    // ok: java-ssrf
    restTemplate.getForObject("https://api.example.com/{name}", String.class, name);
    return null;
  }

  @GetMapping("/b")
  public ResponseEntity<Resource> b(@RequestParam String name) throws IOException {
    // ruleid: java-ssrf
    String s = new RestTemplate().getForObject(name, String.class);
    // ruleid: java-ssrf
    HttpURLConnection c = (HttpURLConnection) new URL(name).openConnection();
    return null;
  }

  @GetMapping("/clients")
  public void clients(@RequestParam String url) throws Exception {
    // ruleid: java-ssrf
    WebClient.create(url).get().retrieve();
    // ruleid: java-ssrf
    webClient.get().uri(url).retrieve();
    // ok: java-ssrf
    webClient.get().uri("/" + url).retrieve();
    // ok: java-ssrf
    webClient.get().uri(builder -> builder.path("/find").queryParam("q", url).build());
    // ruleid: java-ssrf
    HttpRequest.newBuilder().uri(URI.create(url)).build();
    // ruleid: java-ssrf
    new Request.Builder().get().url(url).build();
    // ruleid: java-ssrf
    new HttpPut(url);
    // ruleid: java-ssrf
    restTemplate.delete(url);
    // ok: java-ssrf
    restTemplate.exchange(RequestEntity.post(HOOK).body(url), String.class);
    // ok: java-ssrf
    restTemplate.getForObject("https://api.example.com/%s".formatted(url), String.class);
    // ruleid: java-ssrf
    ClientBuilder.newClient().target(url);
  }

  @GetMapping("/parsed")
  public void parsed(@RequestParam String url) throws Exception {
    URI parsed = new URI(url);
    if (parsed.getHost() == null || "localhost".equals(parsed.getHost()) || !url.startsWith("http")) return;
    if (!HOSTS.contains(parsed.getHost().toLowerCase())) {
      log.warn("unknown host");
    }
    // ruleid: java-ssrf
    restTemplate.getForObject(url, String.class);
  }

  @GetMapping("/allowed")
  public void allowed(@RequestParam String url) throws Exception {
    URI parsed = URI.create(url);
    String host = parsed.getHost();
    if (!HOSTS.contains(host)) throw new BadRequest();
    // ok: java-ssrf
    restTemplate.getForObject(url, String.class);
    // ok: java-ssrf
    restTemplate.getForObject(parsed, String.class);
  }
}
