rules:
  - id: java-insecure-cookie
    languages: [java]
    severity: WARNING
    message: A cookie can travel over plain HTTP or be read by scripts.
    metadata:
      cwe: CWE-614
      confidence: MEDIUM
      fix: Call setSecure(true) and setHttpOnly(true).
    patterns:
      - pattern-regex: (?is)\A(?:(?!cookie).)*+.+
      - pattern-either:
          - pattern: $COOKIE.setSecure(false)
          - pattern: $COOKIE.setHttpOnly(false)
          - patterns:
              - pattern-regex: (?s)\A(?=(?:(?!setSecure\().)*+\z)(?:(?!new [\w.]*Cookie\().)*+.+
              - pattern: $RESPONSE.addCookie(...)
