rules:
  - id: kotlin-error-detail
    languages: [kotlin]
    severity: WARNING
    message: A stack trace is sent to the client.
    metadata:
      cwe: CWE-209
      confidence: MEDIUM
      fix: Log the error and reply with a fixed message.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?:\bcall\.respond\w*\(|\bResponseEntity\b).*\.stackTraceToString\(\)
      - use: outside-comments
