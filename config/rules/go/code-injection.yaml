rules:
  - id: go-code-injection
    languages: [go]
    severity: ERROR
    message: Request data is parsed as a template or run as a script.
    metadata:
      cwe: CWE-94
      confidence: HIGH
      fix: Keep the template constant and pass the value to Execute() as data.
      linked: true
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: containers
    pattern-sanitizers:
      - use: sanitizers
    pattern-sinks:
      - patterns:
          - pattern-either:
              - pattern: template.New(...).Parse($CODE)
              - pattern: template.New(...).Funcs(...).Parse($CODE)
              - pattern: $VM.RunString($CODE)
              - pattern: $VM.DoString($CODE)
          - focus-metavariable: $CODE
