rules:
  - id: java-xpath-injection
    languages: [java]
    severity: ERROR
    message: Request data becomes part of an XPath expression.
    metadata:
      cwe: CWE-643
      confidence: HIGH
      linked: true
      fix: Keep the expression constant and supply values through an XPathVariableResolver.
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: containers
    pattern-sanitizers:
      - use: sanitizers
      - use: html-escaped
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!XPath|selectNodes|selectSingleNode).)*+.+
          - pattern-either:
              - patterns:
                  - pattern-either:
                      - pattern: $XPATH.evaluate($PATH, $TREE, ...)
                      - pattern: $XPATH.compile($PATH)
                  - metavariable-regex: {metavariable: $XPATH, regex: '(?i)(xp|.*path(\(\))?)$'}
              - pattern: $TREE.selectNodes($PATH)
              - pattern: $TREE.selectSingleNode($PATH)
          - focus-metavariable: $PATH
