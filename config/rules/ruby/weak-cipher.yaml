rules:
  - id: ruby-weak-cipher
    languages: [ruby]
    severity: ERROR
    message: DES, RC4, Blowfish and ECB mode do not keep data confidential.
    metadata:
      cwe: CWE-327
      confidence: HIGH
      fix: Use AES in GCM mode with a fresh nonce.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          OpenSSL::Cipher(::Cipher)?\.new\(['"](?i:des|rc[24]|bf|[\w-]+-ecb)
      - use: outside-comments
