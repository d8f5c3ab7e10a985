rules:
  - id: kotlin-xpath-injection
    languages: [kotlin]
    severity: ERROR
    message: Request data becomes part of an XPath expression.
    metadata:
      cwe: CWE-643
      confidence: HIGH
      fix: Keep the expression constant and supply values through an XPathVariableResolver.
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: containers
    pattern-sanitizers:
      - use: sanitizers
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!XPath).)*+.+
          - pattern: $CALL($PATH, ...)
          - metavariable-regex:
              metavariable: $CALL
              regex: |-
                (?is).*path(?:\(\))?\s*\.(?:evaluate|compile)$
          - focus-metavariable: $PATH
