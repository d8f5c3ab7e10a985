rules:
  - id: go-static-iv
    languages: [go]
    severity: WARNING
    message: Every message is encrypted with the same IV or nonce.
    metadata:
      cwe: CWE-329
      confidence: MEDIUM
      fix: Fill it from crypto/rand for each message, and send it with the ciphertext.
    paths: {use: outside-tests}
    patterns:
      - pattern-either:
          - pattern-regex: |-
              (?x) (?:cipher\.New(?:C[BF][CB]Encrypter|CTR|OFB)\(\w+|\.Seal\(\w+),[ ]
              (?:\[\]byte[({]|make\(|\w*(?i:key)\[).*
          # A variable that nothing fills between its declaration and its use.
          - pattern-regex: |-
              (?x) \b(\w*(?i:iv|nonce))[ ]+:?=[ ](?:\[\]byte(?:\("|\{)|make\(\[\]byte,|\w*(?i:key)\[).*
              (?= (?s:(?!\b\1\b).)*+
                (?<=Encrypter\(block,[ ]|NewCTR\(block,[ ]|NewOFB\(block,[ ]|\.Seal\(nil,[ ]|\.Seal\()
              )
      - pattern-not-inside: {use: comment}
