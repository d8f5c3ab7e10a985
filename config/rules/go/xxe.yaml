rules:
  - id: go-xxe
    languages: [go]
    severity: ERROR
    message: The XML parser is told to resolve external entities.
    metadata:
      cwe: CWE-611
      confidence: HIGH
      fix: Leave XMLParseNoEnt off, or use encoding/xml.
    paths: {use: outside-tests}
    pattern: parser.XMLParseNoEnt
