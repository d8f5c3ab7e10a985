rules:
  - id: javascript-xpath-injection
    languages: [javascript, typescript]
    severity: ERROR
    message: Request data becomes part of an XPath expression.
    metadata:
      cwe: CWE-643
      confidence: HIGH
      linked: true
      fix: Keep the expression constant and pass values as XPath variables.
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
    pattern-sanitizers:
      - use: sanitizers
    pattern-sinks:
      - patterns:
          - pattern: xpath.$SELECT($PATH, ...)
          - focus-metavariable: $PATH
