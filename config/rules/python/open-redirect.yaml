rules:
  - id: python-open-redirect
    languages: [python]
    severity: ERROR
    message: Request data chooses where the browser is redirected.
    metadata:
      cwe: CWE-601
      confidence: HIGH
      fix: Redirect to a named route, or check the target against an allow-list of hosts.
    mode: taint
    options: {use: known-calls-options}
    pattern-propagators:
      - use: text-calls
    pattern-sources:
      - use: request
    pattern-sanitizers:
      - use: converted
      - use: checked
      - use: fixed-host
      - use: checked-host
      - pattern-regex: \b(self\.)?request\.(path\b|query(_string)?\b(?!\.get|\[)|referrer\b|META.{1,6}HTTP_REFERER[^\n]*)
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?![rR]edirect|HTTPFound|HTTPSeeOther).)*+.+
          - pattern-either:
              - pattern: $SEND($URL, ...)
              - pattern: $SEND(..., url=$URL, ...)
          - metavariable-regex:
              metavariable: $SEND
              regex: (\w+\.)?(redirect|HttpResponse(Permanent)?Redirect|RedirectResponse|HTTPFound|HTTPSeeOther)$
          - focus-metavariable: $URL
