rules:
  - id: kotlin-permissive-cors
    languages: [kotlin]
    severity: WARNING
    message: Any site may read responses that were made with the user's credentials.
    metadata:
      cwe: CWE-942
      confidence: MEDIUM
      fix: List the origins that may call with credentials.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: \banyHost\(\)|[aA]llowedOrigin(?:Pattern)?s?(?:\(|\s*=\s*\w+Of\()"\*"
      - pattern-regex: (?s)\A(?:(?!allowCredentials(?:\(|\s*=\s*)true).)*+.+
      - use: outside-comments
