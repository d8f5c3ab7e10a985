shared:
  # The branch in which a setting is missing.
  fallback:
    pattern-regex: |-
      (?x) (?:[ ]==[ ]""|\)[ ]==[ ]0|[ ]==[ ]nil|[ ]!\w+|\}[ ]else)[ ]\{[^{}]*\}

rules:
  - id: go-literal-signing-key
    languages: [go]
    severity: ERROR
    message: A key for signing or encrypting is written in the source.
    metadata:
      cwe: CWE-321
      confidence: HIGH
      fix: Read the key from the environment or a secret store, and refuse to start without it.
    paths: {use: outside-tests}
    patterns:
      - pattern-either:
          # Where it is used.
          - pattern-regex: |-
              (?x) (?:
                  \.SignedString\( | New(?:Cookie|Filesystem)Store\((?:"[^"]*",[ ])? | (?:cookie|memstore)\.NewStore\(
                | securecookie\.New\( | hmac\.New\([\w.]+,[ ] | aes\.NewCipher\( | chacha20poly1305\.NewX?\(
                | csrf\.Protect\(\s* | jwtauth\.New\("\w+",[ ] | echojwt\.JWT\( | middleware\.JWT\(
                | SigningKey(?::[ ]+|\{Key:[ ]) | jwt\.WithKey\([\w.()]+,[ ]
                | jwt\.Token\)[ ]\([^()]*(?:\{\})?,[ ]error\)[ ]\{(?:[^{}]|\{[^{}]*\})*?return[ ]
              ) \K \[\]byte\(["`][^"`]+["`]\)
          # Or where it gets its name, if that is used as a key and nothing else is assigned to it.
          - pattern-regex: |-
              (?xm) ^(?:[ \t]*+(?:var|const)[ ]|[ \t]++) \K
              (?=\w*(?i:key|secret|sign|pass|phrase|jwt|token|salt))
              (\w++)[ ]++(?:\[\]byte[ ]|string[ ])?(?::=|(?<=[ ])=)[ ]
              (?:\[\]byte\()?["`][^"`\n]+["`]\)?(?=[ ]*(?://.*)?$)
              (?= (?s:.*?) (?:
                  \.SignedString\( | NewCookieStore\( | cookie\.NewStore\( | securecookie\.New\( | hmac\.New\([\w.]+,[ ]
                | aes\.NewCipher\( | csrf\.Protect\( | jwtauth\.New\("\w+",[ ] | SigningKey(?::[ ]+|\{Key:[ ])
                | jwt\.Token\)[ ]\([^()]*(?:\{\})?,[ ]error\)[ ]\{(?:[^{}]|\{[^{}]*\})*?return[ ]
              ) (?:\[\]byte\()? \1[,)}] )
              (?! (?s:.*?) (?:\b\1(?:,[ ]\w+)?[ ]=[ ]|&\1\b) )
          # Or where its name alone says what it is. A word in capitals or one like the name is that of a setting.
          - pattern-regex: |-
              (?xm) (?:^(?:[ \t]*+(?:var|const)[ ]|[ \t]++)|\{|,[ ]) \K
              ((?i:jwt_?(?:secret|signing)?_?(?:secret|key)|(?:session|cookie|token|hmac|signing)_?secret(?:_?key)?
                |(?:signing|encryption|aes|hmac)_?key))
              [ ]*(?::?=|:)[ ]+ (?:
                  \[\]byte\("[^"\n]+"\)
                | "(?![A-Z_]+"|[A-Z][a-z]*[ ])
                  (?!(?i:[a-z_.-]{0,12}(?:jwt|session|cookie|token|hmac|sign|encrypt|aes)[a-z_.-]{0,12})")
                  [^"\n]+"
              ) (?=[,}]|[ ]*(?://.*)?$)
              (?! (?s:.*?) (?:\b\1(?:,[ ]\w+)?[ ]=[ ]|&\1\b|Getenv\(\1) )
      - pattern-not-inside: {use: fallback}
      - pattern-not-inside: {use: test-support}
      - pattern-not-inside: {use: comment}

  - id: go-default-signing-key
    languages: [go]
    severity: WARNING
    message: A key written in the source is used when the setting is missing.
    metadata:
      cwe: CWE-321
      confidence: MEDIUM
      fix: Refuse to start when the key is not set.
    paths: {use: outside-tests}
    patterns:
      - pattern-either:
          - pattern-regex: |-
              (?x) "\w*(?:SECRET|(?:JWT|SIGNING|SESSION|ENCRYPTION|HMAC)\w*KEY)(?:_KEY)?" (?:
                  \)*[;\s]+(?:if[ ])?(?:[\w.]+[ ]==[ ]""|len\([\w.]+\)[ ]==[ ]0|!\w+)[ ]\{[^{}]*?(?:[ ]=|return)[ ]
                | \)?,[ ]
              ) (?:\[\]byte\()? \K "[^"\n]+"(?=\)*,?\s*(?://.*)?\n)
          - pattern-regex: flag\.String\w*\((?:&[\w.]+, )?"[\w-]*(?:secret|(?:jwt|signing)-?key)", \K"[^"\n]+"
          - pattern-regex: |-
              (?x) Getenv\("\w*(?:SECRET|(?:JWT|SIGNING)\w*KEY)\w*"\)[;\s]+(?:if[ ])?\w+[ ]!=[ ]""[ ]\{[^{}]*\}
              (?:[ ]else[ ]\{\s+[\w.]+[ ]=|\s+return)[ ](?:\[\]byte\()? \K "[^"\n]+"
          - pattern-regex: |-
              (?xm) ^(?:[ \t]*+var[ ]|[ \t]++) (\w*(?i:secret|jwtkey|signingkey)\w*)[ ]+:?=[ ]
              (?:\[\]byte\()? \K "[^"\n]+"
              (?=(?s:.*?)Getenv\((?:.*\n){1,2}?\s*\1[ ]=[ ])
      - pattern-not-regex: (?m)^(?!.*(?i:env|default|cmp\.Or|flag\.)).*", "[^"\n]+"
      - pattern-not-inside: {use: comment}
