import javax.servlet.http.*;
import javax.xml.xpath.XPath;

class XpathInjection {
  void handle(HttpServletRequest request, XPath xpath) throws Exception {
    String name = request.getParameterValues("name")[0];
    // ruleid: java-xpath-injection
    xpath.evaluate("//user[@name='" + name + "']", tree);
    // ok: java-xpath-injection
    xpath.evaluate("//user[@name=$name]", tree);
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
    javax.xml.xpath.XPath xp = factory.newXPath();
    // ruleid: java-xpath-injection
    xp.compile("/users/user[@id='" + given + "']").evaluate(tree, NODESET);
  }
}
