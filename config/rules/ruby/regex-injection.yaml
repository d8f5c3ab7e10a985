rules:
  - id: ruby-regex-injection
    languages: [ruby]
    severity: WARNING
    message: Request data is compiled as a regular expression, which can be made to run for very long.
    metadata:
      cwe: CWE-1333
      confidence: MEDIUM
      fix: Pass the value through Regexp.escape, or search for it with include?.
    mode: taint
    options: {use: known-calls-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: text-calls
    pattern-sanitizers:
      - use: sanitizers
    pattern-sinks:
      - patterns:
          - pattern: Regexp.new($PATTERN, ...)
          - focus-metavariable: $PATTERN
