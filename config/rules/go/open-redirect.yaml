rules:
  - id: go-open-redirect
    languages: [go]
    severity: ERROR
    message: Request data chooses where the browser is redirected.
    metadata:
      cwe: CWE-601
      confidence: HIGH
      fix: Redirect to a fixed path, or check the target against an allow-list of hosts.
      linked: true
    mode: taint
    options: {use: known-calls-options}
    pattern-propagators:
      - use: text-calls
    pattern-sources:
      - use: request
    pattern-sanitizers:
      - use: url-sanitizers
    pattern-sinks:
      - patterns:
          - pattern-either:
              - pattern: http.Redirect($WRITER, $REQUEST, $URL, $STATUS)
              - pattern: $CONTEXT.Redirect($STATUS, $URL)
              - pattern: $CONTEXT.Redirect($URL)
          - focus-metavariable: $URL
