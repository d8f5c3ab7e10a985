rules:
  - id: javascript-open-redirect
    languages: [javascript, typescript]
    severity: ERROR
    message: Request data chooses where the browser is redirected.
    metadata:
      cwe: CWE-601
      confidence: HIGH
      linked: true
      fix: Redirect to a fixed path, or check the target against an allow-list of hosts.
    mode: taint
    options: {use: known-calls-options}
    pattern-propagators:
      - use: text-calls
    pattern-sources:
      - use: request
    pattern-sanitizers:
      - use: harmless-call
      - use: named-cleaner
      - use: checked
      - use: named-check
      - use: fixed-host
      - use: own-url
      - use: checked-host
    pattern-sinks:
      - patterns:
          - pattern-either:
              - pattern: $RESPONSE.redirect(..., $URL)
              - pattern: $RESPONSE.setHeader("=~/(?i)^location$/", $URL)
          - pattern-not-regex: (?i)referr?er
          - focus-metavariable: $URL
