rules:
  - id: kotlin-fast-password-hash
    languages: [kotlin]
    severity: WARNING
    message: A password is hashed with a fast hash, so guesses are cheap.
    metadata:
      cwe: CWE-916
      confidence: MEDIUM
      fix: Use a password hash such as bcrypt, Argon2 or PBKDF2 with a random salt.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) (?: MessageDigest\.getInstance\("SHA-?(?:256|384|512)"\) [^}]{0,200}? \K\.(?:digest|update)
                 | DigestUtils\.sha(?:256|384|512)\w* ) \( [\w.(+"$ ]*? (?i:passw(?:or)?d)\b
      - use: outside-comments
