rules:
  - id: python-xss
    languages: [python]
    severity: ERROR
    message: Request data is written into an HTML response without escaping.
    metadata:
      cwe: CWE-79
      confidence: HIGH
      fix: Render a template that escapes by default, or wrap each value in html.escape().
      linked: true
    paths: {use: outside-tests-and-setup}
    mode: taint
    options: {use: known-calls-options}
    pattern-propagators:
      - use: text-calls
    pattern-sources:
      - label: INPUT
        pattern-either: {use: request}
      - label: TEXT
        requires: INPUT
        pattern-either: {use: built-text}
      - label: TEXT
        pattern-regex: return \Krequest\.(args|form|values)(\.get\([^()]*\)|\[[^\]]*\])\n
    pattern-sanitizers:
      - use: converted
      - use: checked
      - pattern: "{$KEY: $VALUE, ...}"
    pattern-sinks:
      - requires: INPUT
        patterns:
          - pattern-either:
              - pattern: markupsafe.Markup($BODY)
              - pattern: django.utils.safestring.mark_safe($BODY)
              - pattern: django.http.HttpResponse($BODY)
              - pattern: HTMLResponse($BODY, ...)
              - pattern: HTMLResponse(..., content=$BODY, ...)
          - focus-metavariable: $BODY
      - requires: TEXT
        patterns:
          - pattern-either:
              - pattern: flask.make_response($BODY, ...)
              - pattern: flask.Response($BODY, ...)
              - pattern: $WEB.Response(..., text=$BODY, content_type="text/html", ...)
              - patterns:
                  - pattern-regex: (?s)\A(?:(?!Handler\)).)*+.+
                  - pattern: self.write($BODY)
              - patterns:
                  - pattern-regex: (?s)\A(?:(?!flask|\.route\(|HTMLResponse).)*+.+
                  - pattern-either:
                      - pattern-inside: "@$APP.route(...)\ndef $VIEW(...): ..."
                      - pattern-inside: "@$APP.$VERB(..., response_class=HTMLResponse, ...)\ndef $VIEW(...): ..."
                      - patterns:
                          - pattern-regex: (?s)\A(?:(?!\b(Flask|Blueprint)\().)*+.+
                          - pattern: "@$ROUTER.$METHOD(...)\ndef $VIEW(...): ..."
                          - metavariable-regex: {metavariable: $METHOD, regex: '(get|post|put|patch|delete)$'}
                  - pattern: return $BODY
          - pattern-not-regex: text/(plain|csv)|application/
          - focus-metavariable: $BODY
