rules:
  - id: c-tls-verification-disabled
    languages: [c, cpp]
    severity: ERROR
    message: The server's TLS certificate is not verified.
    metadata:
      cwe: CWE-295
      confidence: MEDIUM
      fix: Leave verification on; for a private authority, load its certificate.
    paths: {use: outside-tests}
    patterns:
      - pattern-either:
          - pattern-regex: |-
              (?x) \b (?: CURLOPT_SSL_VERIFY(?:PEER|HOST),\s*(?:0L?|false|FALSE)\)
                | enable_server_certificate_verification\(false\) | cpr::VerifySsl[({]false )
          # A server need not ask its clients for a certificate.
          - patterns:
              - pattern-regex: \bSSL_(?:CTX_)?set_verify\([^,]+,\s*SSL_VERIFY_NONE|_mode\([\w:]*verify_none\)
              - pattern-regex: (?s)\A(?:(?!_client_method|SSL_connect|tls\w*_client|stream_base::client).)*+.+
              - pattern-regex: (?s)\A(?:(?!_server_method|SSL_accept|_verify_result|_peer_certificate).)*+\z
      # Behind an option; a test that the handle exists is none.
      - pattern-not-inside:
          pattern-regex: |-
            (?x) (?: \bif\s*
                (?=[^{;]*(?i:secur|verif|check|cert|ssl_|tls|strict|ignore|skip|allow|trust|_ca|ca_|opt|conf))
                (\((?:[^()]++|(?-1))*+\))
              | \belse | \bcase[ ][\w:]+: )
            \s*(?: (\{(?:[^{}]++|(?-1))*+\}) | [^;]*; )
            | \#[ ]*if(?:def)?[ ]\w*(?:SKIP|INSECURE|NO_VERIF)[^\#]*
      - use: live-code
