shared:
  # Matches a file that makes an XML parser and hardens none.
  default-parser: |-
    (?xs) \A
    (?=(?:(?!
        disallow-doctype-decl                             # the file has none of these defences
      | external-general-entities",\s*false
      | ACCESS_EXTERNAL_DTD
      | SUPPORT_DTD
      | supportDTD
      | EXTERNAL_ENTITIES,\s*(?i:(Boolean\.)?false)
      | FEATURE_SECURE_PROCESSING
      | setEntityResolver
    ).)*+\z)
    (?:(?!
        (DocumentBuilder|SAXParser|XMLInput)Factory\.new  # and makes a parser
      | createXMLReader
      | TransformerFactory\.new
      | new[ ]SAX(Reader|Builder)
    ).)*+ .+

rules:
  - id: java-xxe
    languages: [java]
    severity: ERROR
    message: XML from a request is parsed with external entities left on.
    metadata:
      cwe: CWE-611
      confidence: HIGH
      linked: true
      fix: Set the feature disallow-doctype-decl on the factory (SUPPORT_DTD to false for StAX).
    mode: taint
    pattern-sources:
      - use: request
    pattern-sanitizers:
      - use: look-up
    pattern-sinks:
      - patterns:
          - pattern-regex: {use: default-parser}
          - pattern-either:
              - pattern: (DocumentBuilder $PARSER).parse($XML, ...)
              - pattern: (javax.xml.parsers.DocumentBuilder $PARSER).parse($XML, ...)
              - pattern: (SAXParser $PARSER).parse($XML, ...)
              - pattern: (XMLReader $PARSER).parse($XML)
              - pattern: $FACTORY.newDocumentBuilder().parse($XML, ...)
              - pattern: $FACTORY.newSAXParser().parse($XML, ...)
              - pattern: $FACTORY.createXMLStreamReader($XML, ...)
              - pattern: $FACTORY.createXMLEventReader($XML, ...)
              - pattern: (SAXReader $PARSER).read($XML)
              - pattern: (SAXBuilder $PARSER).build($XML)
              - pattern: new SAXReader().read($XML)
              - pattern: new SAXBuilder().build($XML)
              - pattern: $FACTORY.newTransformer(new StreamSource($XML))
              - pattern: $TRANSFORMER.transform(new StreamSource($XML), ...)
              - patterns:
                  - pattern-inside: var $PARSER = $FACTORY.newDocumentBuilder(); ...
                  - pattern: $PARSER.parse($XML, ...)
          - focus-metavariable: $XML

  - id: java-default-xml-parser
    languages: [java]
    severity: WARNING
    message: This XML parser resolves external entities unless told not to.
    metadata:
      cwe: CWE-611
      confidence: MEDIUM
      fix: Set the feature disallow-doctype-decl on the factory (SUPPORT_DTD to false for StAX).
    patterns:
      - pattern-regex: {use: default-parser}
      - pattern-either:
          - pattern: $FACTORY.newDocumentBuilder()
          - pattern: $FACTORY.newSAXParser()
          - pattern: XMLInputFactory.$CREATE()
