rules:
  - id: kotlin-csrf-disabled
    languages: [kotlin]
    severity: WARNING
    message: Protection against cross-site request forgery is switched off where a cookie holds the session.
    metadata:
      cwe: CWE-352
      confidence: MEDIUM
      fix: Keep the protection on, and exempt only routes that use no cookie.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: \bcsrf(?:\(\)\s*\.|\s*\{\s*(?:\w+\s*->\s*)?(?:\w+\.)?)disable\(\)
      - pattern-regex: (?s)\A(?=(?:(?!formLogin|oauth2Login|rememberMe).)*+.)(?:(?!STATELESS).)*+\z
      - use: outside-comments
