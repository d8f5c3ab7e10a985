rules:
  - id: php-tls-verification-disabled
    languages: [php]
    severity: ERROR
    message: The server's TLS certificate is not verified.
    metadata:
      cwe: CWE-295
      confidence: HIGH
      fix: Keep the checks on; for a private authority, name its certificate file.
    paths: {use: outside-tests}
    patterns:
      - pattern-either:
          - pattern-regex: |-
              (?x)
                CURLOPT_SSL_VERIFY(PEER|HOST) \s*(,|=>|\]\s*=)\s* (?i:false|0)\b
              | ['"](verify_peer|sslverify)['"] \s*=>\s* (?i:false)\b
              | (::|->)withoutVerifying\(\)
          - patterns:
              - pattern-regex: (?s)\A(?:(?!Guzzle|Http::|new[ ]Client\().)*+.+
              - pattern-regex: (['"]verify['"]|RequestOptions::VERIFY)\s*=>\s*false\b
      - use: outside-comments
      - use: outside-opt-in
