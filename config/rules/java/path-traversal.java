import java.io.*;
import java.nio.file.*;
import javax.servlet.http.*;

@RestController
class PathTraversal {
  void files(HttpServletRequest request) throws Exception {
    String name = request.getParameter("name");
    // ruleid: java-path-traversal
    new java.io.FileInputStream(new java.io.File(ROOT + name));
    File file = new File(ROOT, name);
    // ruleid: java-path-traversal
    file.delete();
    // ruleid: java-path-traversal
    Files.readAllBytes(Paths.get(ROOT, name));
    // ok: java-path-traversal
    Files.readAllBytes(root.resolve(Paths.get(name).getFileName()));
    // ok: java-path-traversal
    Files.copy(request.getInputStream(), root.resolve("upload"));
    Path path = root.resolve(name).normalize();
    if (!path.startsWith(root)) return;
    // ok: java-path-traversal
    Files.readString(path);
  }

  public void doPost(HttpServletRequest request, HttpServletResponse response) throws Exception {
    String param = "";
    java.util.Enumeration<String> headers = request.getHeaders("X-Name");
    if (headers != null && headers.hasMoreElements()) {
      param = headers.nextElement();
    }
    java.util.HashMap<String, Object> map = new java.util.HashMap<String, Object>();
    map.put("given", param);
    String given = (String) map.get("given");
    java.io.File target = new java.io.File(new java.io.File(Tools.FILES), given);
    // ruleid: java-path-traversal
    target.exists();
    // ruleid: java-path-traversal
    java.nio.file.Files.newInputStream(java.nio.file.Paths.get(Tools.FILES + given));
    // ruleid: java-path-traversal
    new java.io.FileOutputStream(Tools.FILES + given, false);
  }

  @PostMapping("/upload")
  public void upload(@RequestParam("file") MultipartFile upload) throws Exception {
    // ruleid: java-path-traversal
    upload.transferTo(new File(ROOT, upload.getOriginalFilename()));
    // ok: java-path-traversal
    Files.copy(upload.getInputStream(), root.resolve(UUID.randomUUID().toString()));
  }

  @GetMapping("/b")
  public ResponseEntity<Resource> b(@RequestParam String name) throws IOException {
    File f = new File("/up/" + name);
    // ruleid: java-path-traversal
    InputStream in = new FileInputStream(f);
    return null;
  }
}
