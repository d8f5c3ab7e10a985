import javax.servlet.http.*;
import javax.xml.parsers.*;

@RestController
class Xxe {
  void handle(HttpServletRequest request) throws Exception {
    // ruleid: java-default-xml-parser
    DocumentBuilder parser = DocumentBuilderFactory.newInstance().newDocumentBuilder();
    // ruleid: java-xxe
    parser.parse(request.getInputStream());
    // ok: java-xxe
    parser.parse(new File("settings.xml"));
  }

  @PostMapping("/x")
  public String x(@RequestBody String xml) throws Exception {
    DocumentBuilderFactory dbf = DocumentBuilderFactory.newInstance();
    // ruleid: java-default-xml-parser
    DocumentBuilder db = dbf.newDocumentBuilder();
    // ruleid: java-xxe
    Document d = db.parse(new InputSource(new StringReader(xml)));
    return "ok";
  }

  void settings() throws Exception {
    // ruleid: java-default-xml-parser
    DocumentBuilderFactory.newInstance().newDocumentBuilder();
  }

  @POST
  public void entity(InputStream body) throws Exception {
    // ruleid: java-xxe
    new SAXReader().read(body);
    // ruleid: java-xxe
    TransformerFactory.newInstance().newTransformer().transform(new StreamSource(body), result);
  }
}
