rules:
  - id: csharp-open-redirect
    languages: [csharp]
    severity: ERROR
    message: Request data chooses where the browser is redirected.
    metadata:
      cwe: CWE-601
      confidence: HIGH
      fix: Use LocalRedirect, or check the target with Url.IsLocalUrl.
    mode: taint
    options: {use: known-calls-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: text-calls
    pattern-sanitizers:
      - use: url-sanitizers
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!\bRedirect(Permanent|PreserveMethod|Result)?\().)*+.+
          - pattern-either:
              - pattern: new RedirectResult($URL, ...)
              - patterns:
                  - pattern: $REDIRECT($URL, ...)
                  - metavariable-regex: {metavariable: $REDIRECT, regex: '(.*\.)?Redirect(Permanent|PreserveMethod)?$'}
          - focus-metavariable: $URL
