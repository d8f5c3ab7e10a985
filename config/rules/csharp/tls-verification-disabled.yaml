rules:
  - id: csharp-tls-verification-disabled
    languages: [csharp]
    severity: ERROR
    message: The server's TLS certificate is not verified.
    metadata:
      cwe: CWE-295
      confidence: HIGH
      fix: Keep the checks on; for a private authority, add it to the trusted roots.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) (Server|Remote)Certificate(Custom)?ValidationCallback \s*\+?=\s* (
              (\([^()]*\)\s*=>|delegate\s*(\([^()]*\))?) \s* (true\b(?!\s*&)|\{\s*return[ ]true;\s*\})
            | HttpClientHandler\.DangerousAcceptAnyServerCertificateValidator
          )
      - use: outside-opt-in
      - use: outside-comments
