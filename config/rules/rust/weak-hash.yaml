rules:
  - id: rust-weak-password-hash
    languages: [rust]
    severity: ERROR
    message: A password is hashed with MD5 or SHA-1.
    metadata:
      cwe: CWE-328
      confidence: MEDIUM
      fix: Use a password hash such as argon2 or bcrypt.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          \b(?:md5::compute|(?:Md5|Sha1)::digest)\(&?[\w.]*password(?:\.as_(?:bytes|ref)\(\))?\)
      - use: live-code
      # Protocols that prescribe the hash.
      - pattern-regex: (?is)\A(?:(?!pwned|hibp|htpasswd|scramble|native_password|nonce).)*+\z
