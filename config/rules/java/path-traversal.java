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

  @GetMapping("/unresolved")
  public void unresolved(String a, String b) throws IOException {
    Path path = root.resolve(a);
    if (!path.startsWith(root)) return;
    // ruleid: java-path-traversal
    Files.readString(path);
    Path other = root.resolve(b).normalize();
    if (!other.startsWith(root)) {
      log.warn("outside the root");
    }
    // ruleid: java-path-traversal
    Files.readString(other);
    // ruleid: java-path-traversal
    FileSystemUtils.deleteRecursively(root.resolve(b.replace("../", "")));
    // ruleid: java-path-traversal
    Files.move(draft, root.resolve(StringUtils.cleanPath(b)));
  }

  @PostMapping("/resolved")
  public void resolved(String a, String b, String c, MultipartFile upload) throws IOException {
    File file = new File(ROOT, a);
    String real = file.getCanonicalPath();
    if (!real.startsWith(ROOT + File.separator)) throw new BadRequest();
    // ok: java-path-traversal
    new FileInputStream(file);
    Path path = root.resolve(b);
    if (!path.toAbsolutePath().normalize().startsWith(root)) return;
    // ok: java-path-traversal
    Files.delete(path);
    Path target = root.resolve(upload.getOriginalFilename()).normalize();
    if (!target.startsWith(root)) return;
    // ok: java-path-traversal
    upload.transferTo(target);
    if (c.contains("..") || c.contains("/")) return;
    // ok: java-path-traversal
    new FileReader(ROOT + c);
  }

  @PostMapping("/renamed")
  public void renamed(MultipartFile upload) throws IOException {
    String name = upload.getOriginalFilename();
    // ok: java-path-traversal
    upload.transferTo(root.resolve(UUID.randomUUID() + name.substring(name.lastIndexOf("."))));
    // ok: java-path-traversal
    upload.transferTo(Files.createTempFile("upload", name));
    // ok: java-path-traversal
    FileUtils.copyInputStreamToFile(upload.getInputStream(), new File(ROOT, new File(name).getName()));
    // ruleid: java-path-traversal
    FileUtils.copyInputStreamToFile(upload.getInputStream(), new File(ROOT, name));
  }

  @PostMapping("/theme")
  public void theme(@RequestParam MultipartFile archive) throws IOException {
    try (ZipInputStream zip = new ZipInputStream(archive.getInputStream())) {
      for (ZipEntry entry; (entry = zip.getNextEntry()) != null; ) {
        // ruleid: java-path-traversal
        Files.copy(zip, root.resolve(entry.getName()));
      }
    }
  }

  @PostMapping("/plugin")
  public void plugin(@RequestParam MultipartFile archive) throws IOException {
    archive.transferTo(SCRATCH);
    for (ZipEntry entry : Collections.list(new ZipFile(SCRATCH).entries())) {
      // ruleid: java-path-traversal
      new FileOutputStream(new File(ROOT, entry.getName()));
    }
  }

  void part(Part part) throws IOException {
    // ruleid: java-path-traversal
    part.write(ROOT + part.getSubmittedFileName());
  }
}
