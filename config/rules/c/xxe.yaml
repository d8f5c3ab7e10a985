rules:
  - id: c-xxe
    languages: [c, cpp]
    severity: WARNING
    message: The XML parser is told to resolve external entities.
    metadata:
      cwe: CWE-611
      confidence: MEDIUM
      fix: Leave XML_PARSE_NOENT off.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          \bxml(?:Ctxt)?Read\w+\((?![^;]*NO_XXE)[^;]*\bXML_PARSE_NOENT\b|\bxmlSubstituteEntitiesDefault\(1\)
      - use: live-code
