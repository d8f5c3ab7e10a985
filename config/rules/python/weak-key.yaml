rules:
  - id: python-weak-key
    languages: [python]
    severity: WARNING
    message: The key is too short to resist attack.
    metadata:
      cwe: CWE-326
      confidence: HIGH
      fix: Use at least 2048 bits for RSA and DSA, or a curve of at least 256 bits.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: (?s)\A(?:\W++|(?!RSA\.|DSA\.|rsa\.|dsa\.|generate_private_key|RSAKey)\w++)*+.+
      - pattern-either:
          - patterns:
              - pattern-either:
                  - pattern: $GENERATE($BITS, ...)
                  - pattern: $GENERATE(..., bits=$BITS, ...)
                  - pattern: $GENERATE(..., key_size=$BITS, ...)
                  - pattern: $GENERATE(65537, $BITS, ...)
              - metavariable-regex:
                  metavariable: $GENERATE
                  regex: (?s).*\b(([RD]SA|RSAKey)\.generate|generate_private_key|newkeys)$
              - metavariable-comparison: {comparison: 100 < $BITS and $BITS < 2048}
          - pattern-regex: \bgenerate_private_key\(\s*(curve=)?ec\.SEC[PT]1\d\d\w+

  - id: python-old-tls-version
    languages: [python]
    severity: WARNING
    message: The connection may use a version of SSL or TLS that is broken.
    metadata:
      cwe: CWE-326
      confidence: HIGH
      fix: Use ssl.create_default_context(), which asks for TLS 1.2 or later.
    paths: {use: outside-tests}
    pattern-regex: |-
      (?xm) ^[^\#\n]*? \K (
          (Context\((protocol=)?|ssl_version=) (ssl\.PROTOCOL_|SSL\.) (SSLv[23]|TLSv1|TLSv1_1) (_METHOD)? \b
        | minimum_version[ ]=[ ]ssl\.TLSVersion\.(SSLv3|TLSv1|TLSv1_1)\b
      )
