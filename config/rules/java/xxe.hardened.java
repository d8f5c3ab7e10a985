// Apart, because one hardened factory exempts the whole file.
class XxeHardened {
  void parse(HttpServletRequest request) throws Exception {
    DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();
    factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
    // ok: java-default-xml-parser
    DocumentBuilder parser = factory.newDocumentBuilder();
    // ok: java-xxe
    parser.parse(request.getInputStream());
  }
}
