rules:
  - id: kotlin-weak-cipher
    languages: [kotlin]
    severity: ERROR
    message: DES, RC4, Blowfish and ECB mode (the default for plain "AES") do not keep data confidential.
    metadata:
      cwe: CWE-327
      confidence: MEDIUM
      fix: Use AES/GCM/NoPadding with a fresh nonce for each message.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: Cipher\.getInstance\("(?i:(?:DES(?:ede)?|RC[24]|Blowfish)(?:/[^"]*)?|AES|AES/ECB/PKCS\w*)"
      # Older protocols and key formats prescribe these ciphers.
      - pattern-regex: (?is)\A(?:(?!pkcs ?#?(8|12)|sasl|ntlm|kerberos|\bssh\b).)*+\z
      - use: outside-comments
