rules:
  - id: csharp-weak-cipher
    languages: [csharp]
    severity: ERROR
    message: DES, RC2 and ECB mode do not keep data confidential.
    metadata:
      cwe: CWE-327
      confidence: HIGH
      fix: Use AesGcm with a fresh nonce.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: (?s)\A(?:(?!CreateEncryptor|EncryptEcb).)*+.+
      - pattern-regex: |-
          (?x) \b((Triple)?DES|RC2)(\.Create|CryptoServiceProvider)\( | \bMode[ ]=[ ]CipherMode\.ECB | \.EncryptEcb\(
      - use: outside-comments
