rules:
  - id: rust-static-iv
    languages: [rust]
    severity: WARNING
    message: A constant nonce lets messages under the same key be read and forged.
    metadata:
      cwe: CWE-329
      confidence: HIGH
      fix: Generate a nonce for each message, and store it beside the ciphertext.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          \bX?Nonce::from_slice\((?:b"[^"]*"|&\[\d+(?:u8)?;\s*\d+\])\)
      - use: live-code
