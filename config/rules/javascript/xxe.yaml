rules:
  - id: javascript-xxe
    languages: [javascript, typescript]
    severity: ERROR
    message: The XML parser is told to resolve external entities.
    metadata:
      cwe: CWE-611
      confidence: HIGH
      fix: Leave noent off.
    paths: {use: outside-tests}
    pattern-either:
      - pattern: "$PARSE(..., {noent: true})"
      - pattern: "$PARSE(..., {replaceEntities: true})"
