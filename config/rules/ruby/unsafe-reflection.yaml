rules:
  - id: ruby-unsafe-reflection
    languages: [ruby]
    severity: WARNING
    message: Request data names a class, which may be any class of the application.
    metadata:
      cwe: CWE-470
      confidence: MEDIUM
      fix: Choose the class from a fixed table.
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
          - pattern-regex: .*(constantize|const_get\([^()\n]*\))(?!\.new\b).*
          - pattern-either:
              - pattern: $NAME.constantize
              - pattern: $NAME.safe_constantize
              - pattern: Object.const_get($NAME)
          - metavariable-regex: {metavariable: $NAME, regex: '(?!["(])'}
          - focus-metavariable: $NAME
