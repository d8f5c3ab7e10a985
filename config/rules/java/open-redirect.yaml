rules:
  - id: java-open-redirect
    languages: [java]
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
    pattern-sanitizers:
      - use: url-sanitizers
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?![rR]edirect|seeOther|"Location").)*+.+
          - pattern-either:
              - pattern: $RESPONSE.sendRedirect($URL)
              - pattern: $RESPONSE.setHeader("Location", $URL)
              - pattern: '"redirect:" + $URL'
              - pattern: new RedirectView($URL, ...)
              - pattern: Response.seeOther($URL)
              - pattern: Response.temporaryRedirect($URL)
          - focus-metavariable: $URL
