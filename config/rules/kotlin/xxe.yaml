rules:
  - id: kotlin-xxe
    languages: [kotlin]
    severity: ERROR
    message: XML from a request is parsed with external entities left on.
    metadata:
      cwe: CWE-611
      confidence: HIGH
      fix: Set the feature disallow-doctype-decl on the factory (SUPPORT_DTD to false for StAX).
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: lambdas
    pattern-sanitizers:
      - use: look-up
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!(?:DocumentBuilder|SAXParser|XMLInput)Factory\.new).)*+.+
          - pattern: $CALL($XML, ...)
          - metavariable-regex:
              metavariable: $CALL
              regex: |-
                (?s).*(?i:builder|parser)(?:\(\))?\s*\.parse$|.*\.createXML\w+Reader$
          - pattern-regex: |-
              (?xs) \A (?:(?!
                  disallow-doctype-decl | external-general-entities | ACCESS_EXTERNAL_DTD | SUPPORT_DTD
                | SECURE_PROCESSING
              ).)*+ \z
          - focus-metavariable: $XML
