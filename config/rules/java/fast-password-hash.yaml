rules:
  - id: java-fast-password-hash
    languages: [java]
    severity: WARNING
    message: A password is hashed with a fast hash, so guesses are cheap.
    metadata:
      cwe: CWE-916
      confidence: MEDIUM
      fix: Use a password hash such as bcrypt, Argon2 or PBKDF2 with a random salt.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x)
          (?: MessageDigest\.getInstance\("SHA-?(?:224|256|384|512|3-\d+)"\) [^}]{0,300}? \K\.(?:digest|update)
            | DigestUtils\.sha(?:256|384|512)\w* | Hashing\.sha(?:256|512)\(\)\s*\.hash\w+
          ) \( [\w.(+ ]*? (?i:passw(?:or)?d)\b
      - use: outside-comments
