rules:
  - id: rust-weak-cipher
    languages: [rust]
    severity: ERROR
    message: DES, RC4 and ECB mode do not keep data confidential.
    metadata:
      cwe: CWE-327
      confidence: MEDIUM
      fix: Use AES-GCM or ChaCha20-Poly1305 with a fresh nonce for each message.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          \b(?:ecb::Encryptor|Cipher::(?:des_\w+|rc4|aes_\d+_ecb)\(|(?:Des|Rc4)::new(?:_from_slice)?\()
      - use: live-code
      # Protocols and modes that are built on them.
      - pattern-regex: (?is)\A(?:(?!ntlm|vnc|mschap|kerberos|quic\b|cmac|\bctr\b|pdf|legacy).)*+\z
