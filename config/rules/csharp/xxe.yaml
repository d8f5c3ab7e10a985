rules:
  - id: csharp-xxe
    languages: [csharp]
    severity: ERROR
    message: The XML parser is told to resolve external entities.
    metadata:
      cwe: CWE-611
      confidence: MEDIUM
      fix: Set XmlResolver to null and DtdProcessing to Prohibit.
    paths: {use: outside-tests}
    patterns:
      # A reader resolves nothing until it is allowed to parse a DTD, but a document does.
      - pattern-regex: (?s)\A(?:(?!DtdProcessing\.Parse|XmlDocument|XmlTextReader).)*+.+
      - pattern-regex: |-
          \bXmlResolver[ ]=[ ]new[ ]XmlUrlResolver\b
      - use: outside-comments
