rules:
  - id: c-static-iv
    languages: [c, cpp]
    severity: WARNING
    message: A constant IV or nonce shows which messages are alike, or lets them be forged.
    metadata:
      cwe: CWE-329
      confidence: MEDIUM
      fix: Fill it with RAND_bytes() for each message, and store it beside the ciphertext.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) \b(?:iv|nonce)(?:\[\w*\])? \s*=\s* (?:\([\w ]+\*\)\s*)? "[^"\n]{8,}"
          | \b(?:iv|nonce)(?:\[\w*\])? \s*=\s* \{\s*(?:0x\w\w,\s*){7}
          | \bmemcpy\((?:\w+(?:\.|->))?iv(?:\.data\(\))?,\s*"
      - pattern-regex: (?s)\A(?:(?!EVP_EncryptInit|AES_cbc_encrypt|::Encryption).)*+.+
      - use: live-code
