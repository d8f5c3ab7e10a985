rules:
  - id: php-xpath-injection
    languages: [php]
    severity: ERROR
    message: Request data becomes part of an XPath expression.
    metadata:
      cwe: CWE-643
      confidence: HIGH
      fix: Check the value against a strict pattern, or select the nodes and compare in PHP.
    mode: taint
    options: {use: known-calls-options}
    pattern-sources:
      - use: request
      - use: request-words
    pattern-propagators:
      - use: text-calls
    pattern-sanitizers:
      - use: sanitizers
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!(?i:xpath)).)*+.+
          - pattern: $SELECT($PATH, ...)
          - metavariable-regex:
              metavariable: $SELECT
              regex: |-
                (?is).*(->(filter)?xpath|(xpath|\$xp)\w*->(query|evaluate))$
          - focus-metavariable: $PATH
