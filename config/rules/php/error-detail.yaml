rules:
  - id: php-error-detail
    languages: [php]
    severity: WARNING
    message: A stack trace or a database's error is sent to the client.
    metadata:
      cwe: CWE-209
      confidence: MEDIUM
      fix: Log the error, and reply with a fixed message.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: (?s)\A(?:(?!\$_(GET|POST|REQUEST)\b|\$request\b).)*+.+
      - pattern-either:
          - pattern-regex: |-
              (?x) (\b(echo|print|die|exit)\b|response\(\)->json\() [^;]*?
              (->getTrace(AsString)?\(\) | \bmysqli?_error\( | \$(conn|mysqli|db|stmt)->error\b)
          - pattern-regex: |-
              (?x) catch\s*\(\s*\\?(PDO|Query|mysqli_sql_)(?i:exception)\s+(\$\w+)\s*\)\s*\{ [^{}]*?
              \K (\b(echo|print|die|exit)\b|response\(\)->json\() [^;]*? \2->getMessage\(\)
      - use: outside-comments
