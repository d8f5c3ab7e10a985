rules:
  - id: rust-code-injection
    languages: [rust]
    severity: ERROR
    message: Request data is parsed as a template or run as a script.
    metadata:
      cwe: CWE-94
      confidence: MEDIUM
      fix: Keep the template constant and pass the value in its context.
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
          - pattern-regex: (?s)\A(?:(?!one_off|render_str|lua\.load).)*+.+
          - pattern: $CALL($CODE, ...)
          - metavariable-regex: {metavariable: $CALL, regex: '(?s)((\w+::)*Tera::one_off|.*\.render_str|lua\.load)$'}
          - focus-metavariable: $CODE
