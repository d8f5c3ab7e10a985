rules:
  - id: kotlin-insecure-cookie
    languages: [kotlin]
    severity: WARNING
    message: A cookie can travel over plain HTTP or be read by scripts.
    metadata:
      cwe: CWE-614
      confidence: MEDIUM
      fix: Set secure and httpOnly to true.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) \b\w*[cC]ookie\.(?:secure|httpOnly|isHttpOnly)\s*=\s*false\b
          | \bCookie\([^()]*\b(?:secure|httpOnly)\s*=\s*false\b
      - use: outside-comments
