rules:
  - id: csharp-regex-injection
    languages: [csharp]
    severity: WARNING
    message: Request data is compiled as a regular expression, which can be made to run for very long.
    metadata:
      cwe: CWE-1333
      confidence: MEDIUM
      fix: Pass the value through Regex.Escape, or give the match a timeout.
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
          - pattern-regex: (?s)\A(?=(?:(?!Regex[.(]).)*+.)(?:(?!TimeSpan|NonBacktracking).)*+\z
          - pattern-either:
              - pattern: new Regex($PATTERN, ...)
              - pattern: Regex.$MATCH($TEXT, $PATTERN, ...)
          - focus-metavariable: $PATTERN
