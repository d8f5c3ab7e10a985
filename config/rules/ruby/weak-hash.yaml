shared:
  # A digest, named $HASH, of something named like a password.
  hashed-password:
    patterns:
      # Digest authentication, breach look-ups and the upgrade of old hashes need these.
      - pattern-regex: (?s)\A(?:(?!(?i:realm|pwned|legacy|bcrypt)).)*+\z
      - pattern-regex: |-
          (?x) Digest::(?P<HASH>MD5|SHA\d+)\.(hex|base64)?digest[ (]
          [^()\n]*? (password|passwd) (?=['"]?[\])}]|[ ]\+|$)
      - use: outside-comments

rules:
  - id: ruby-weak-password-hash
    languages: [ruby]
    severity: ERROR
    message: A password is hashed with MD5 or SHA-1.
    metadata:
      cwe: CWE-328
      confidence: MEDIUM
      fix: Use has_secure_password or BCrypt::Password.
    paths: {use: outside-tests}
    patterns:
      - use: hashed-password
      - metavariable-regex: {metavariable: $HASH, regex: (MD5|SHA1)$}

  - id: ruby-fast-password-hash
    languages: [ruby]
    severity: WARNING
    message: A password is hashed with a fast hash, so guesses are cheap.
    metadata:
      cwe: CWE-916
      confidence: MEDIUM
      fix: Use has_secure_password or BCrypt::Password.
    paths: {use: outside-tests}
    patterns:
      - use: hashed-password
      - metavariable-regex: {metavariable: $HASH, regex: 'SHA[235]'}
