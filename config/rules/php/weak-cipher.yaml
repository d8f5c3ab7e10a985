rules:
  - id: php-weak-cipher
    languages: [php]
    severity: ERROR
    message: DES, RC4, Blowfish and ECB mode do not keep data confidential.
    metadata:
      cwe: CWE-327
      confidence: HIGH
      fix: Use sodium_crypto_secretbox, or AES in GCM mode with a fresh nonce.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: (?s)\A(?:(?!openssl_encrypt).)*+.+
      - pattern: openssl_encrypt($DATA, "=~/(?i)^(des|rc[24]|bf)|-ecb$/", ...)
