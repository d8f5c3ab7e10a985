rules:
  - id: python-open-redirect
    languages: [python]
    severity: ERROR
    message: Request data chooses where the browser is redirected.
    metadata:
      cwe: CWE-601
      confidence: HIGH
      fix: Redirect to a named route, or check the target against an allow-list of hosts.
      linked: true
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
      - pattern-regex: |-
          (?x) \b(self\.)?request\. (
              path\b                         # the page's own path
            | query(_string)?\b(?!\.get|\[)  # its whole query
            | referrer\b                     # the page before, in Flask
            | META.{1,6}HTTP_REFERER[^\n]*   # and in Django
          )
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?![rR]edirect|HTTPFound|HTTPSeeOther).)*+.+
          - pattern-either:
              - pattern: $SEND($URL, ...)
              - pattern: $SEND(..., url=$URL, ...)
          - metavariable-regex:
              metavariable: $SEND
              regex: |-
                (?x) (\w+\.)? (
                    redirect          # Flask and Django
                  | HttpResponse(Permanent)?Redirect
                  | RedirectResponse  # FastAPI
                  | HTTPFound         # aiohttp
                  | HTTPSeeOther
                )$
          - focus-metavariable: $URL
