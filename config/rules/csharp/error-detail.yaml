rules:
  - id: csharp-error-detail
    languages: [csharp]
    severity: WARNING
    message: A stack trace is sent to the client.
    metadata:
      cwe: CWE-209
      confidence: MEDIUM
      fix: Log the error, and reply with a fixed message.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) \b(StatusCode|BadRequest|Problem|Content|Json|Response\.Write\w*)\( (?![^;]*IsDevelopment) [^;]*?
          (\.StackTrace\b|\b(ex|exception)\.ToString\(\))
      - use: outside-opt-in
      - use: outside-comments
