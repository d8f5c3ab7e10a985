rules:
  - id: php-open-redirect
    languages: [php]
    severity: ERROR
    message: Request data chooses where the browser is redirected.
    metadata:
      cwe: CWE-601
      confidence: HIGH
      fix: Redirect to a fixed path, or check the target against an allow-list of hosts.
    mode: taint
    options: {use: known-calls-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: text-calls
      - use: escaping-calls
      - use: url-calls
    pattern-sanitizers:
      - use: url-sanitizers
      - pattern-regex: \$request->(headers->get|header|getHeaderLine)\(['"][rR]eferer['"]\)
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!(?i:location|redirect)).)*+.+
          - pattern-either:
              - patterns:
                  - pattern: header($URL, ...)
                  - metavariable-regex: {metavariable: $URL, regex: '(?i)[''"]location:'}
              - pattern: $RESPONSE->withHeader("Location", $URL)
              - pattern: new RedirectResponse($URL, ...)
              - patterns:
                  - pattern: $REDIRECT($URL, ...)
                  - metavariable-regex:
                      metavariable: $REDIRECT
                      regex: |-
                        \\?(redirect|wp_redirect|\$this->redirect|(redirect\(\)->|Redirect::)(to|away))$
          - focus-metavariable: $URL
