import java.io.*;
import javax.servlet.http.*;

@RestController
class UnsafeDeserialization {
  void handle(HttpServletRequest request) throws Exception {
    // ruleid: java-unsafe-deserialization, java-object-stream
    new ObjectInputStream(request.getInputStream()).readObject();
    // ok: java-unsafe-deserialization
    mapper.readValue(request.getInputStream(), User.class);
  }

  @GetMapping("/b")
  public ResponseEntity<Resource> b(@RequestParam String name) throws IOException {
    // ruleid: java-unsafe-deserialization, java-object-stream
    Object y = new ObjectInputStream(new ByteArrayInputStream(Base64.getDecoder().decode(name))).readObject();
    return null;
  }

  void settings() throws Exception {
    // ruleid: java-object-stream
    new ObjectInputStream(stream);
    // ok: java-object-stream
    new ObjectOutputStream(stream);
  }
}
