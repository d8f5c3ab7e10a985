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

  @PostMapping("/import")
  public void load(@RequestBody byte[] data, @RequestParam String text, Yaml yaml) {
    // ruleid: java-unsafe-deserialization
    new XStream().fromXML(text);
    // ruleid: java-unsafe-deserialization
    new Hessian2Input(new ByteArrayInputStream(data)).readObject();
    kryo.setRegistrationRequired(false);
    // ruleid: java-unsafe-deserialization
    kryo.readClassAndObject(new Input(data));
    options.setTagInspector(tag -> true);
    // ruleid: java-unsafe-deserialization
    yaml.load(text);
    // ruleid: java-polymorphic-typing
    mapper.enableDefaultTyping();
    // ok: java-polymorphic-typing
    mapper.activateDefaultTyping(allowedSubtypes);
  }
}
