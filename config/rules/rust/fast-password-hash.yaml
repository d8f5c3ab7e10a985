rules:
  - id: rust-fast-password-hash
    languages: [rust]
    severity: WARNING
    message: A password is hashed with a fast hash, which makes guessing cheap.
    metadata:
      cwe: CWE-916
      confidence: MEDIUM
      fix: Use a password hash such as argon2 or bcrypt.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) \bSha(?:256|512)::(?: digest | new\(\);\s*\w+\.update ) \(&?[\w.]*password(?:\.as_(?:bytes|ref)\(\))?\)
      - use: live-code
