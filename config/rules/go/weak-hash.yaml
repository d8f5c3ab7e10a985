rules:
  - id: go-weak-password-hash
    languages: [go]
    severity: ERROR
    message: A password is hashed with MD5 or SHA-1.
    metadata:
      cwe: CWE-328
      confidence: MEDIUM
      fix: Use a password hash such as bcrypt or argon2.
    paths: {use: outside-tests}
    patterns:
      # Digest authentication, breach look-ups and database handshakes prescribe these hashes.
      - pattern-regex: (?is)\A(?=(?:(?!realm|pwned|scramble).)*+\z)(?:(?!passw).)*+.+
      - pattern-either:
          - pattern: md5.Sum($DATA)
          - pattern: sha1.Sum($DATA)
          - pattern-regex: |-
              (?x) \b(\w+)[ ]:=[ ](?:md5|sha1)\.New\(\)\s+(?://.*\s+)?
              \K (?:\1\.Write\(|io\.WriteString\(\1,[ ])(?P<DATA>.*)\)
      - metavariable-regex: {metavariable: $DATA, regex: '(?is).*passw(or)?d'}
      # A protocol's token, made from "user:password".
      - pattern-not-regex: (?i)(token|apikey|ha1) :?= .*user\w* ?\+ ?":" ?\+.*
      - pattern-not-inside: {use: test-support}

  - id: go-weak-hash
    languages: [go]
    severity: WARNING
    message: MD5 and SHA-1 are broken for signatures and integrity checks.
    metadata:
      cwe: CWE-328
      confidence: MEDIUM
      fix: Use crypto/sha256 unless collisions do no harm here.
    patterns:
      - pattern-either:
          - pattern: md5.Sum(...)
          - pattern: sha1.Sum(...)
          - pattern: md5.New()
          - pattern: sha1.New()
      - pattern-not-regex: (?i)passw|\w+\.New\(\)(?=\s+(//.*\s+)?.*Write.*passw)
      # A function that names or compares content, and handles no secret.
      - pattern-not-inside:
          pattern-regex: |-
            (?xsi) \nfunc[ ] (?!(?:(?!\n\}).)*?(?:passw|secret|token|signature|session))
            (?=(?:(?!\n\}).)*?(?:
                etag | checksum | content-?md5 | cache | avatar | icon | thumbnail | dedup | fingerprint | metric
              | upload | blob | chunk | attachment | websocket
            )) (?:(?!\n\}).)*+
      - pattern-not-inside: {use: test-support}
