rules:
  - id: c-xss
    languages: [c, cpp]
    severity: ERROR
    message: Request data is written into an HTML response without escaping.
    metadata:
      cwe: CWE-79
      confidence: MEDIUM
      fix: Escape the characters <, >, & and quotes in each value first.
    paths: {use: outside-tests}
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: text-flows
    pattern-sanitizers:
      - use: sanitizers
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!text/html).)*+.+
          - pattern-either:
              - pattern: $RESPONSE.set_content($HTML, "=~/text.html/")
              # A CGI program's page.
              - patterns:
                  - pattern: printf($FORMAT, ..., $HTML, ...)
                  - metavariable-regex: {metavariable: $FORMAT, regex: '(?s)".*<\w.*%s'}
          - focus-metavariable: $HTML
