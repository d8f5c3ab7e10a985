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
      - use: harmless-call
      - use: named-cleaner
      - pattern-regex: |-
          (?xi) (?<![\w.])(?=[\w.]*(?:escape|quote|saniti|clean|safe))[\w.]*(?:xpath|xml)[\w.]*
          (\((?:(?!=>|\bfunction\b)[^()]|(?-1))*+\))
      - use: converted
      - use: checked
    pattern-sinks:
      - patterns:
          - pattern-regex: (?is)\A(?:(?!xpath|libxml).)*+.+
          - pattern: $SELECT($PATH, ...)
          - metavariable-regex:
              metavariable: $SELECT
              regex: xpath\.\w+$|select1?$|\w*([dD]oc(ument)?|xml)\.(evaluate|find|get)$
          - focus-metavariable: $PATH
