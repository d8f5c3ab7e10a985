rules:
  - id: c-weak-cipher
    languages: [c, cpp]
    severity: ERROR
    message: DES, RC4, Blowfish and ECB mode do not keep data confidential.
    metadata:
      cwe: CWE-327
      confidence: MEDIUM
      fix: Use EVP_aes_256_gcm() with a fresh nonce for each message.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) \bEVP_EncryptInit\w*\(\s*&?\w+,\s* EVP_(?:des_\w+|rc[24]\w*|bf_\w+|aes_\d+_ecb)\(
          | \b(?:DES_(?:ede3_|n)?(?:cbc|ecb)|BF_(?:cbc|ecb))_encrypt\( [^;]* \b(?:DES|BF)_ENCRYPT\)
          | \b(?:CBC|ECB)_Mode<\s*(?:CryptoPP::)?DES\w*\s*>::Encryption
      # Protocols and modes that are built on them.
      - pattern-regex: (?is)\A(?:(?!ntlm|vnc|mschap|kerberos|snmp|quic\b|cmac|[\W_]ctr\b|pdf|legacy).)*+\z
      - use: live-code
