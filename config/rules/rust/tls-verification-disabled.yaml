rules:
  - id: rust-tls-verification-disabled
    languages: [rust]
    severity: ERROR
    message: The server's TLS certificate is not verified.
    metadata:
      cwe: CWE-295
      confidence: HIGH
      fix: Remove the call; for a private authority, pass its certificate to add_root_certificate().
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) \b (?:
              (?:tls_)?danger(?:ous)?_accept_invalid_(?:certs|hostnames)\(true\)
            | set_verify\((?:\w+::)*SslVerifyMode::NONE\)
            | ssl_verify_(?:peer|host)\(false\)
            | disable_verification\(true\)
          )
      - use: live-code
      # Behind an option, or in a server, which need not ask its clients for a certificate.
      - pattern-not-inside:
          pattern-regex: |-
            (?x) (?:\bif\s[^{;]* | \belse\s* | =>\s* | \bfn\s\w*(?:insecure|danger|unverified|no_verify)[^{;]*)
              (\{(?:[^{}]++|(?-1))*+\})
            | =>.* | \bSslAcceptor::(?s:(?!\n\}).)*+
