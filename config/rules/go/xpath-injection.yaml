rules:
  - id: go-xpath-injection
    languages: [go]
    severity: ERROR
    message: Request data becomes part of an XPath expression.
    metadata:
      cwe: CWE-643
      confidence: HIGH
      fix: Keep the expression constant and compare the value in Go.
      linked: true
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: containers
    pattern-sanitizers:
      - use: main-sanitizers
      - pattern-regex: |-
          (?x) (?<![\w.]) (?=[\w.]*?(?i:(?<!un)(?:escape|quote|saniti[sz]e|safe)))
          [\w.]*?(?:(?i:xpath)|Literal)[\w.]*+ (\((?:[^()]++|(?-1))*\))
    pattern-sinks:
      - patterns:
          - pattern-either:
              - pattern: xmlquery.$FIND($TREE, $PATH)
              - pattern: htmlquery.$FIND($TREE, $PATH)
              - pattern: xmlpath.MustCompile($PATH)
              - pattern: xmlpath.Compile($PATH)
              - pattern: xpath.MustCompile($PATH)
              - pattern: xpath.Compile($PATH)
              - pattern: goxpath.MustParse($PATH)
              - pattern: goxpath.Parse($PATH)
          - focus-metavariable: $PATH
