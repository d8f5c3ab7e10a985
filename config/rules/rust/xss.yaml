rules:
  - id: rust-xss
    languages: [rust]
    severity: ERROR
    message: Request data is written into an HTML response without escaping.
    metadata:
      cwe: CWE-79
      confidence: HIGH
      fix: Render with a template that escapes, or wrap each value in html_escape::encode_safe().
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
          - pattern-regex: (?s)\A(?:(?!Html(?:\(|::)|reply::html|text/html|::html\(\)|TEXT_HTML|PreEscaped).)*+.+
          - pattern: $CALL($HTML)
          - metavariable-regex:
              metavariable: $CALL
              regex: |-
                (?xs) (?: (?:\w+::)* (?: (?:Raw)?Html(?:::(?:from|new))? | reply::html | PreEscaped )
                  | .*(?:"text/html|ContentType::html\(\)|TEXT_HTML).*\.body
                )$
          - focus-metavariable: $HTML
