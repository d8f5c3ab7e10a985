rules:
  - id: go-error-detail
    languages: [go]
    severity: WARNING
    message: A stack trace or the database's own error is sent to the caller.
    metadata:
      cwe: CWE-209
      confidence: MEDIUM
      fix: Log the detail, and reply with a fixed message.
    paths: {use: outside-tests}
    patterns:
      - pattern-either:
          - pattern-regex: |-
              (?x) (?:http\.Error\(|fmt\.Fprint\w*\(w,|\bw\.Write\(|\bc\.(?:\w*JSON|String|SendString)\().*
              \K debug\.Stack\(\)
          # A file does this throughout or not at all, so only the first is reported.
          - pattern-regex: |-
              (?x) \A (?s:.*?) \berr[ ]:?=[ ][\w.]*(?:[dD][bB]|tx|pool)\.(?:Query|Exec|Raw).*\s+
              (?:if[ ]err[ ]!=[ ]nil[ ]\{\s+)? (?:(?://|log\.).*\s+)*
              (?:http\.Error\(|fmt\.Fprint\w*\(w,|(?:return[ ])?c\.(?:\w*JSON|String|Status)\().*?
              \K \berr(?:\.Error\(\)|(?=\)))
      - pattern-not-inside: {use: comment}
