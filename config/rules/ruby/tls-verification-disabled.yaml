rules:
  - id: ruby-tls-verification-disabled
    languages: [ruby]
    severity: ERROR
    message: The server's TLS certificate is not verified.
    metadata:
      cwe: CWE-295
      confidence: HIGH
      fix: Keep the checks on; for a private authority, name its certificate file.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x)
            (verify_mode|verify_ssl) (:|[ ]=>?) [ ](::)?OpenSSL::SSL::VERIFY_NONE
          | \b(verify_ssl|ssl_verify_?peer) (:|[ ]=>)[ ]false
          | \bssl(:|[ ]=>)[ ]\{\s*:?verify(:|[ ]=>)[ ]false | \.ssl\.verify[ ]=[ ]false
          | HTTParty\. .* \bverify:[ ]false
      - use: outside-opt-in
      - use: outside-comments
