rules:
  - id: python-insecure-cookie
    languages: [python]
    severity: WARNING
    message: A cookie can travel over plain HTTP or be read by scripts.
    metadata:
      cwe: CWE-614
      confidence: MEDIUM
      fix: Set secure=True and httponly=True.
    patterns:
      - pattern-either:
          - pattern: $RESPONSE.set_cookie(..., secure=False, ...)
          - pattern: $RESPONSE.set_cookie(..., httponly=False, ...)
          - patterns:
              - pattern-either:
                  - pattern: $RESPONSE.set_cookie($NAME, $VALUE, ...)
                  - pattern: $RESPONSE.set_cookie(key=$NAME, ...)
              - pattern-not-regex: secure\s*=|\*\*
          - pattern-regex: \bSESSION_COOKIE_(SECURE|HTTPONLY)(["']\])?\s*=\s*False\b
      # A preference, a token that scripts must read, or a cookie that is being cleared.
      - pattern-not-regex: |-
          (?xi) set_cookie\(\s* [^,]* (
              csrf | xsrf | theme | lang | locale | per_page | timezone | consent
            | ["'](sort|order)["'] | ,[ ]["']done["']
          ) | max_age=0\b
      # A method of the program's own, which is handed the reply.
      - pattern-not-regex: set_cookie\((self|handler|resp(onse)?),
