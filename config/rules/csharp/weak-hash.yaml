shared:
  # A digest, named $HASH, of something named like a password.
  hashed-password:
    patterns:
      # Digest authentication, breach look-ups and the upgrade of old hashes need these.
      - pattern-regex: (?s)\A(?:(?!(?i:realm|pwned|legacy|pbkdf2|bcrypt)|Rfc2898).)*+\z
      - pattern-regex: |-
          (?x) \b(?P<HASH>MD5|SHA\d+) \.(HashData\(|Create\(\) (?s:.{0,200}?) \.ComputeHash\()
          \s*Encoding\.\w+\.GetBytes\( [^()\n]*? [pP]assword (?=[)}]|[ ]\+)
      - use: outside-comments

rules:
  - id: csharp-weak-password-hash
    languages: [csharp]
    severity: ERROR
    message: A password is hashed with MD5 or SHA-1.
    metadata:
      cwe: CWE-328
      confidence: MEDIUM
      fix: Use PasswordHasher or Rfc2898DeriveBytes.Pbkdf2.
    paths: {use: outside-tests}
    patterns:
      - use: hashed-password
      - metavariable-regex: {metavariable: $HASH, regex: (MD5|SHA1)$}

  - id: csharp-fast-password-hash
    languages: [csharp]
    severity: WARNING
    message: A password is hashed with a fast hash, so guesses are cheap.
    metadata:
      cwe: CWE-916
      confidence: MEDIUM
      fix: Use PasswordHasher or Rfc2898DeriveBytes.Pbkdf2.
    paths: {use: outside-tests}
    patterns:
      - use: hashed-password
      - metavariable-regex: {metavariable: $HASH, regex: 'SHA[235]'}
