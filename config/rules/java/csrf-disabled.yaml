rules:
  - id: java-csrf-disabled
    languages: [java]
    severity: WARNING
    message: Protection against cross-site request forgery is switched off where a cookie holds the session.
    metadata:
      cwe: CWE-352
      confidence: MEDIUM
      fix: Keep the protection on, and exempt only routes that use no cookie.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: (?s)\A(?=(?:(?!formLogin|oauth2Login|rememberMe).)*+.)(?:(?!STATELESS).)*+\z
      - pattern-regex: \.csrf\((?:\)\s*\.disable\(|[\w.]+::disable|\(?\w+\)?\s*->\s*\w+\.disable\()\)
      - use: outside-comments
