rules:
  - id: kotlin-weak-password-hash
    languages: [kotlin]
    severity: ERROR
    message: A password is hashed with MD5 or SHA-1.
    metadata:
      cwe: CWE-328
      confidence: MEDIUM
      fix: Use a password hash such as bcrypt, Argon2 or PBKDF2 with a random salt.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) (?: MessageDigest\.getInstance\("(?i:md5|sha-?1)"\) [^}]{0,200}? \K\.(?:digest|update)
                 | DigestUtils\.(?:md5|sha1)\w* ) \( [\w.(+"$ ]*? (?i:passw(?:or)?d)\b
      # Digest authentication and breach look-ups prescribe these hashes.
      - pattern-regex: (?is)\A(?:(?!realm|pwned).)*+\z
      - use: outside-comments
