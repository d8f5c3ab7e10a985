rules:
  - id: java-weak-password-hash
    languages: [java]
    severity: ERROR
    message: A password is hashed with MD5 or SHA-1.
    metadata:
      cwe: CWE-328
      confidence: MEDIUM
      fix: Use a password hash such as bcrypt, Argon2 or PBKDF2 with a random salt.
    paths: {use: outside-tests}
    patterns:
      # Digest authentication, breach look-ups, key stores and database handshakes prescribe these hashes.
      - pattern-regex: |-
          (?xis) \A
          (?=(?:(?!realm|pwned|scramble|keystore).)*+\z)  # the file names none of those
          (?=(?:(?!passw).)*+.+)                          # but names a password
          (?:(?!md5|sha-?1).)*+ .+                        # and a weak hash
      - pattern-either:
          - patterns:
              - pattern-inside: $TYPE $DIGEST = MessageDigest.getInstance("=~/(?i)^(md5|sha-?1)$/"); ...
              - pattern-either:
                  - pattern: $DIGEST.digest($DATA)
                  - pattern: $DIGEST.update($DATA)
          - pattern: MessageDigest.getInstance("=~/(?i)^(md5|sha-?1)$/").digest($DATA)
          - pattern: DigestUtils.md5Hex($DATA)
          - pattern: DigestUtils.sha1Hex($DATA)
          - pattern: DigestUtils.md5DigestAsHex($DATA)
      - metavariable-regex: {metavariable: $DATA, regex: '(?is).*passw(or)?d'}

  - id: java-weak-hash
    languages: [java]
    severity: WARNING
    message: MD5 and SHA-1 are broken for signatures and integrity checks.
    metadata:
      cwe: CWE-328
      confidence: MEDIUM
      fix: Use SHA-256 unless collisions do no harm here.
    pattern-either:
      - pattern: MessageDigest.getInstance("=~/(?i)^(md[245]|sha-?1?)$/", ...)
      - pattern: java.security.MessageDigest.getInstance("=~/(?i)^(md[245]|sha-?1?)$/", ...)
