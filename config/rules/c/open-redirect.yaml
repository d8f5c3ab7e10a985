rules:
  - id: c-open-redirect
    languages: [c, cpp]
    severity: ERROR
    message: Request data chooses where the browser is redirected.
    metadata:
      cwe: CWE-601
      confidence: MEDIUM
      fix: Redirect to a fixed path, or check the target against an allow-list of hosts.
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: text-flows
    pattern-sanitizers:
      - use: sanitizers
      # The site is fixed before the data starts.
      - pattern-regex: |-
          (?x) (?:\b\w+\s*=\s*|\bsn?printf\([^";]+)? "(?:https?://[^/"%]+[/?]|/\w|%s/) [^;]*;
      - pattern-regex: (?:\b\w+\s*=\s*)?\b\w+[ ]\+[ ]"/[^;]*;
    pattern-sinks:
      - patterns:
          - pattern-regex: |-
              (?x) (?:\.(?:set_)?redirect\(|\bnewRedirectionResponse\(|_header\("Location",\s*)
              (?P<TARGET>(?:"[^"]*"|[^(),;]|\([^()]*\))++) [,)]
          # The function refuses a target that names a host.
          - pattern-not-inside:
              patterns:
                - use: function
                - metavariable-regex:
                    metavariable: $FUNCTION
                    regex: (?s).*(?:"//"|\[1\]\s*[!=]=\s*'/')
          - focus-metavariable: $TARGET
