rules:
  - id: ruby-error-detail
    languages: [ruby]
    severity: WARNING
    message: A stack trace is sent to the client.
    metadata:
      cwe: CWE-209
      confidence: MEDIUM
      fix: Log the error, and reply with a fixed message.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) \b(render|halt|json|error!)[ (] .* \.(backtrace|full_message)\b
          | \{.*\.backtrace\b.*\}\.to_json
      - use: outside-opt-in
      - use: outside-comments
