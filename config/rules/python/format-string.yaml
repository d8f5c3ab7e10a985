rules:
  - id: python-format-string
    languages: [python]
    severity: WARNING
    message: Request data is used as a format string, which can read the attributes of its arguments.
    metadata:
      cwe: CWE-134
      confidence: MEDIUM
      fix: Keep the format constant, or use string.Template for a caller's own text.
    paths: {use: outside-tests}
    mode: taint
    options: {use: known-calls-options}
    pattern-sources:
      - pattern-regex: (?<![\w.])(request\.(args|form|values|json|GET|POST)|data|body)(\[["'][^\]\n]*\]|\.get\([^()]*\))
    pattern-sinks:
      - patterns:
          - use: reads-request
          - pattern-regex: (?s)\A(?:[^.]++|(?!(?<=[\w\]])\.format).)*+.+
          - pattern-either:
              - pattern: $FORMAT.format($FIRST, ...)
              - pattern: $FORMAT.format(..., $NAME=$VALUE, ...)
              - pattern: $FORMAT.format_map(...)
          - focus-metavariable: $FORMAT
