rules:
  - id: java-secret-in-log
    languages: [java]
    severity: WARNING
    message: A password or a key is written to a log.
    metadata:
      cwe: CWE-532
      confidence: MEDIUM
      fix: Leave the secret out of the log line.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) \b(?i:log(?:ger)?)\.(?:trace|debug|info|warn|warning|error|severe)\(
          (?: "(?:\\.|[^"\\])*+" | [^";()] | \([^()]*\) )*? [,+]\s*
          (?:\w+\.)? (?i: (?:get|raw|plain|new)?
            (?:password|secret(?:Key)?|clientSecret|apiKey|(?:access|refresh|reset)Token) )
          (?:\(\))? \s*[,+)]
      - use: outside-comments
