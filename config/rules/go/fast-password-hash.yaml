rules:
  - id: go-fast-password-hash
    languages: [go]
    severity: WARNING
    message: A password is hashed in a way that is quick to guess.
    metadata:
      cwe: CWE-916
      confidence: MEDIUM
      fix: Use bcrypt or argon2, with their default cost and a fresh salt for each password.
    paths: {use: outside-tests}
    patterns:
      - pattern-either:
          - pattern-regex: sha(?:3|256|512)\.Sum\w+\(\[\]byte\([^()\n]*(?i:passw(?:or)?d|\bpwd?\b)[^()\n]*\)\)
          - pattern-regex: |-
              (?x) \b(\w+)[ ]:=[ ]sha(?:3|256|512)\.New\w*\(\)\s+ (?:.*\n\s*){0,2}?
              \K (?:\1\.Write\(\[\]byte\(|io\.WriteString\(\1,[ ])[^()\n]*(?i:passw(?:or)?d)
          # The name of the function says what it hashes.
          - pattern-regex: |-
              (?x) \nfunc[ ](?:\([^()]*\)[ ])?(?i:(?:hash|digest|encrypt)(?:password|pass|pwd?)|passwordHash)\(
              (?!(?s:(?!\n\}).)*?(?:[bs]crypt|argon2|pbkdf2|\tfor[ ]|New\w*\(\)))
              (?s:(?!\n\}).)*? \K sha(?:3|256|512)\.Sum\w+\((?!\[\]byte\([^()\n]*(?i:passw(?:or)?d|\bpwd?\b))
          - pattern-regex: pbkdf2\.Key\((?:[^(),]|\([^()]*\))+,(?:[^(),]|\([^()]*\))+, \K\d{1,4}(?=,)
          - pattern-regex: bcrypt\.GenerateFromPassword\([^"\n]*, \K(?:[1-7]|bcrypt\.MinCost)(?=\))
          # One salt for all.
          - pattern-regex: |-
              (?x) \b(\w*(?i:salt))[ ]+:?=[ ]\[\]byte(?:\("|\{[^}]).*
              (?=(?s:.*?)(?:pbkdf2|scrypt|argon2)\.\w*Key\(.*\b\1,)
              | (?:pbkdf2|scrypt|argon2)\.\w*Key\((?:[^(),]|\([^()]*\))+,[ ]\K\[\]byte\("[^"]*"\)
      # Equal lengths for a comparison, a protocol's own hash, or a step before a slow one.
      - pattern-not-inside:
          pattern-regex: (?is)\A(?=.*?(?:BasicAuth\(|realm|scram|NewCipher\(|bcrypt\.Generate.*?sha\d+\.Sum)).*
      - pattern-not-inside: {use: comment}
