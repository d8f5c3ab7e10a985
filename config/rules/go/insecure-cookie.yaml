rules:
  - id: go-insecure-cookie
    languages: [go]
    severity: WARNING
    message: A cookie can travel over plain HTTP or be read by scripts.
    metadata:
      cwe: CWE-614
      confidence: MEDIUM
      fix: Set Secure and HttpOnly to true.
    pattern-either:
      - pattern: "http.Cookie{..., Secure: false, ...}"
      - pattern: "http.Cookie{..., HttpOnly: false, ...}"
      - patterns:
          - pattern-regex: (?s)\A(?=(?:(?!SetCookie\().)*+.+)(?:(?!\.Secure\s*=).)*+\z
          - pattern: "http.Cookie{..., Value: $VALUE, ...}"
          - pattern-not-regex: Secure:|Value:\s*""
      - pattern-regex: fiber\.Cookie\{(?![^}]*(Secure:|Value:\s*""))[^}]*Value:[^}]*\}
      - pattern: $CONTEXT.SetCookie($NAME, $VALUE, $AGE, $PATH, $DOMAIN, false, $HTTP_ONLY)
