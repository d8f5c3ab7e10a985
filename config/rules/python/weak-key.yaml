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
                  regex: (.*\.)?(([RD]SA|RSAKey)\.generate|generate_private_key|newkeys)$
              - metavariable-comparison: {comparison: 100 < $BITS and $BITS < 2048}
          - pattern-regex: \bgenerate_private_key\(\s*(curve=)?ec\.SEC[PT]1\d\d\w+
