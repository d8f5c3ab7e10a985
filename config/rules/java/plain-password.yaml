rules:
  - id: java-plain-password
    languages: [java]
    severity: WARNING
    message: A password is stored or compared as plain text.
    metadata:
      cwe: CWE-256
      confidence: MEDIUM
      fix: Store a bcrypt or Argon2 hash, and check it with the encoder's matches method.
    paths: {use: outside-tests}
    patterns:
      - pattern-either:
          - pattern-regex: \breturn\s[\w() ]*\KNoOpPasswordEncoder\.getInstance\(\)
          - patterns:
              - pattern-regex: |-
                  (?xis) \A (?=(?:(?!password).)*+.) (?:(?!crypt|encoder|hash(?!map|set|code)|digest|argon).)*+ \z
              - pattern-regex: |-
                  (?x)
                    \b(?:user|account)\w*\.getPassword\(\)\.equals\( (?![\w.]*(?i:confirm|repeat|matching|again))
                    (?=[\w.]*[pP]assword)
                  | (?<![\w.]) (?![\w.]*(?i:confirm|repeat|matching|again))
                    [\w.]*[pP]assword(?:\(\))?\.equals\((?:user|account)\w*\.getPassword\(\)\)
                  | \b((?:user|account)\w*)\.setPassword\([\w.]*[pP]assword(?:\(\))?\) (?=[^}]*?[rR]epo\w*\.save\(\1\))
                  | \bfindBy(?:Username|Email)AndPassword\((?!String)
                  | "(?i:select\s[^"]*\swhere\s[^"]*\sand\s+password\s*=\s*[?':])
      - use: outside-comments
