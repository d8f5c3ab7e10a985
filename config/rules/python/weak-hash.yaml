rules:
  - id: python-weak-password-hash
    languages: [python]
    severity: ERROR
    message: A password is hashed with MD5 or SHA-1.
    metadata:
      cwe: CWE-328
      confidence: MEDIUM
      fix: Use a password hash such as argon2, bcrypt or hashlib.scrypt() with a random salt.
    paths: {use: outside-tests}
    patterns:
      # Digest authentication and breach look-ups prescribe these hashes.
      - pattern-regex: (?is)\A(?=(?:(?!realm|pwned|scramble).)*+\z)(?:(?!passw).)*+.+
      - pattern-either:
          - pattern: hashlib.md5($DATA, ...)
          - pattern: hashlib.sha1($DATA, ...)
          - pattern: hashlib.new("=~/(?i)^(md5|sha-?1)$/", $DATA, ...)
      - metavariable-regex: {metavariable: $DATA, regex: '(?is).*passw(or)?d'}

  - id: python-weak-hash
    languages: [python]
    severity: WARNING
    message: MD5 and SHA-1 are broken for signatures and integrity checks.
    metadata:
      cwe: CWE-328
      confidence: MEDIUM
      fix: Use hashlib.sha256(), or pass usedforsecurity=False where collisions do no harm.
    patterns:
      - pattern-either:
          - pattern: hashlib.md5(...)
          - pattern: hashlib.sha1(...)
          - pattern: hashlib.new("=~/(?i)^(md[45]|sha-?1)$/", ...)
      - pattern-not-regex: usedforsecurity|(?i:passw)
      # A label, a cache's key or a picture's address resists no attacker anyway.
      - pattern-not-regex: |-
          (?xim) ^.* ( hexdigest\(\)\[(:\d+\]|$) | cache | etag | avatar | email_?hash | urandom
                     | file_?(name|id) | identifier | instance | version | url_hash | md5_?checksum ) .*
      # Nor does a test for a change, in a function that has no word of security.
      - pattern-not-inside:
          patterns:
            - pattern-regex: (?is)\A(?=.*?((?<![a-z])etag|cache|checksum|last.?modified|previous_md5)).+
            - pattern-regex: |-
                (?xm) ^([ ]*) (async[ ])?def[ ]
                (?! (.*\n+\1[ )])*? .* (?i:sign|token|secret|salt|auth|verif|integrity|expected|download) )
                .* (\n+\1[ )].*)*+
