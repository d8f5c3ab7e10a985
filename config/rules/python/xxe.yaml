rules:
  - id: python-xxe
    languages: [python]
    severity: ERROR
    message: The XML parser is told to resolve external entities.
    metadata:
      cwe: CWE-611
      confidence: HIGH
      fix: Set resolve_entities=False and leave external entities off, or use defusedxml.
    paths: {use: outside-tests}
    pattern-either:
      - pattern: $PARSER(..., resolve_entities=True, ...)
      - pattern: $PARSER.setFeature(xml.sax.handler.feature_external_ges, True)
      - pattern: $PARSER.setFeature(xml.sax.handler.feature_external_pes, True)
