rules:
  - id: python-fast-password-hash
    languages: [python]
    severity: WARNING
    message: A password is hashed in a way that is fast to guess against.
    metadata:
      cwe: CWE-916
      confidence: MEDIUM
      fix: Use argon2, bcrypt or hashlib.scrypt() with a random salt for each password.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: (?is)\A(?=(?:\W++|(?!\w*(realm|pwned|scramble))\w++)*+\z)(?:\W++|(?!\w*(passw|pwd))\w++)*+.+
      - pattern-either:
          - patterns:
              - pattern: hashlib.$HASH($DATA, ...)
              - metavariable-regex: {metavariable: $HASH, regex: '(sha(224|256|384|512|3_\d+)|blake2[bs])$'}
              - metavariable-regex: {metavariable: $DATA, regex: '(?is).*(passw(or)?d|\bpwd?)(?!_?(hash|reset|token))'}
              - pattern-not-regex: bcrypt|b64encode\(hashlib
          - pattern-regex: \b(\w+) = hashlib\.sha(256|512)\(\)\n(.*\n){0,2}? *\K\1\.update\(.*(passw|pw)
          # All that a function for hashing passwords does.
          - pattern-regex: |-
              (?x) \bdef[ ](?:\w*hash_(?:passw(?:or)?d|pwd?)|\w*password_hash)\((?!.*(?:passw|pw)).*\n
              (?!(?:[ ].*\n)*?.*(?:crypt|pbkdf|argon|range\()) (?:[ ].*\n){0,3}? [ ].*? \K hashlib\.sha(?:256|512)\(
          # The same salt for everyone.
          - pattern-regex: |-
              (?x) \bhashlib\.(pbkdf2_hmac\(\s*["']\w+["'],[^,]+,\s*(salt=)? | scrypt\([^,]+,\s*salt=) b?["'](?!.*\+)
              | \b(\w*(?i:salt))[ ]=[ ]b?["'] (?s:.{0,2000}?) \K \b(pbkdf2_hmac|scrypt)\( [^\n]*\b\3\b(?![ ]\+)
          - patterns:
              - pattern: hashlib.pbkdf2_hmac($NAME, $PASSWORD, $SALT, $ROUNDS, ...)
              - metavariable-comparison: {comparison: $ROUNDS < 10000}
