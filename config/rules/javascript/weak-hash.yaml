rules:
  - id: javascript-weak-password-hash
    languages: [javascript, typescript]
    severity: ERROR
    message: A password is hashed with MD5 or SHA-1.
    metadata:
      cwe: CWE-328
      confidence: MEDIUM
      fix: Use a password hash such as argon2, bcrypt or crypto.scrypt() with a random salt.
    paths: {use: outside-tests}
    patterns:
      # Digest authentication, breach look-ups and database handshakes prescribe these hashes.
      - pattern-regex: |-
          (?xis) \A
          (?=(?:(?!realm|pwned|scramble|postgres).)*+\z)  # the file names none of those
          (?=(?:(?!passw).)*+.+)                          # but names a password
          (?:(?!md5|sha1).)*+ .+                          # and a weak hash
      - pattern-either:
          - pattern: $CREATE("=~/(?i)^(md5|sha1)$/").update($DATA, ...)
          - pattern: md5($DATA)
          - pattern: CryptoJS.MD5($DATA)
          - pattern: CryptoJS.SHA1($DATA)
      - metavariable-regex: {metavariable: $DATA, regex: '(?is).*passw(or)?d'}

  - id: javascript-weak-hash
    languages: [javascript, typescript]
    severity: WARNING
    message: MD5 and SHA-1 are broken for signatures and integrity checks.
    metadata:
      cwe: CWE-328
      confidence: MEDIUM
      fix: Use SHA-256 unless collisions do no harm here.
    patterns:
      - pattern-regex: (?i)createHash\(\s*['"`](md[45]|sha-?1)['"`]\)(?![^\n]*passw)
      - pattern-inside: $CREATE(...)
      # Collisions do no harm in a cache's key, and some protocols prescribe the hash.
      - pattern-not-regex: (?i)(?:etag|cache|avatar|websocket|colou?r)(?:.*\n){0,2}.*createHash\(.*
