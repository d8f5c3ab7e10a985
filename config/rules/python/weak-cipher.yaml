rules:
  - id: python-weak-cipher
    languages: [python]
    severity: ERROR
    message: DES, RC4, Blowfish and ECB mode do not keep data confidential.
    metadata:
      cwe: CWE-327
      confidence: MEDIUM
      fix: Use AES-GCM or ChaCha20-Poly1305 with a fresh nonce for each message.
    paths: {use: outside-tests}
    patterns:
      # Older protocols and key formats prescribe these ciphers.
      - pattern-regex: (?is)\A(?:(?!pkcs ?#?(8|12)|sasl|ntlm|kerberos|krb5|cipher_?suite|\bssh\b).)*+\z
      - pattern-regex: (?s)\A(?:(?!DES3?\.new|ARC[24]|Blowfish|TripleDES|ECB).)*+.+
      - pattern: $CIPHER(...)
      - pattern-regex: |-
          (?x) \b(
              (DES3?|ARC[24]|Blowfish)\.new\(                # PyCryptodome's weak ciphers
            | AES\.new\([^\n]*MODE_ECB                       # and its ECB mode
            | Cipher\([^\n]*(ARC4|Blowfish|TripleDES|ECB)\(  # the same in cryptography
          )
