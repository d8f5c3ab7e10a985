rules:
  - id: python-static-iv
    languages: [python]
    severity: WARNING
    message: Every message is encrypted with the same IV or nonce.
    metadata:
      cwe: CWE-329
      confidence: HIGH
      fix: Draw a new one with os.urandom() for each message, and store it beside the ciphertext.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: (?s)\A(?=(?:\W++|(?!modes\.|AES|ChaCha)\w++)*+.)(?:\W++|(?!\w*encrypt)\w++)*+.+
      - pattern-either:
          - pattern: cryptography.hazmat.primitives.ciphers.modes.$MODE($IV, ...)
          - pattern: AES.new($KEY, $HOW, $IV, ...)
          - pattern: $CIPHER.new(..., iv=$IV, ...)
          - pattern: $CIPHER.new(..., nonce=$IV, ...)
          - pattern: $CIPHER.encrypt($IV, $DATA, $ASSOCIATED)
      - pattern-either:
          - patterns:
              - pattern: $IV
              - metavariable-regex: {metavariable: $IV, regex: 'b["'']|bytes\(\d'}
          - pattern-inside: "$IV = b'...'\n..."
          - pattern-inside: "$IV = b'...' * $COUNT\n..."
          - pattern-inside: "$IV = bytes(16)\n..."
