rules:
  - id: kotlin-open-redirect
    languages: [kotlin]
    severity: ERROR
    message: Request data chooses where the browser is redirected.
    metadata:
      cwe: CWE-601
      confidence: HIGH
      fix: Redirect to a fixed path, or check the target against an allow-list of hosts.
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: lambdas
    pattern-sanitizers:
      - use: url-sanitizers
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?![rR]edirect(?:\(|:|View)|\.FOUND|SEE_OTHER).)*+.+
          - pattern-either:
              - patterns:
                  - pattern: $CALL($URL, ...)
                  - metavariable-regex:
                      metavariable: $CALL
                      regex: |-
                        (?xs) (?:.*\.)?(?:(?:respond|send|temporary)Redirect|RedirectView)$ | ctx\.redirect$
                        | .*(?:FOUND|SEE_OTHER)\)\s*\.location$
              - patterns:
                  - pattern-regex: (?P<URL>"redirect:(?:\$[^"]*"|"\s*\+\s*[\w.]+))
          - focus-metavariable: $URL
