rules:
  - id: rust-permissive-cors
    languages: [rust]
    severity: WARNING
    message: Any site may call this service with the visitor's cookies.
    metadata:
      cwe: CWE-942
      confidence: HIGH
      fix: List the origins that are allowed.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) \b (?: CorsLayer::very_permissive | Cors::permissive ) \(\)
          | \b (?:allow_any_origin|AllowOrigin::mirror_request)\(\)
            (?=[^;]*\.(?:supports_credentials\(|allow_credentials\(true))
      - use: live-code
