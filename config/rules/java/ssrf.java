import javax.servlet.http.*;

@RestController
class Ssrf {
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
}
