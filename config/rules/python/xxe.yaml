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
      - pattern: $PARSER.setFeature(feature_external_ges, True)
      - pattern: $PARSER.setFeature(xml.sax.handler.feature_external_ges, True)
      - pattern: $PARSER.setFeature(xml.sax.handler.feature_external_pes, True)

  - id: python-default-xml-parser
    languages: [python]
    severity: WARNING
    message: Request data is parsed by lxml with its defaults, which before version 5 resolve external entities.
    metadata:
      cwe: CWE-611
      confidence: MEDIUM
      fix: Pass a parser made with resolve_entities=False, or use defusedxml.
    paths: {use: outside-tests}
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?=.*?lxml)(?:\W++|(?!resolve_entities)\w++)*+\z
          - pattern: lxml.etree.$PARSE($DATA, ...)
          - metavariable-regex: {metavariable: $PARSE, regex: '(fromstring|parse|iterparse|XML)$'}
          - pattern-not-regex: HTMLParser
          - focus-metavariable: $DATA
