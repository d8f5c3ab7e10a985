rules:
  - id: python-secret-in-log
    languages: [python]
    severity: WARNING
    message: A password, key or token is written to a log.
    metadata:
      cwe: CWE-532
      confidence: MEDIUM
      fix: Leave the secret out of the message, or log only that it was present.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?xm) ^[ ]*+ \K [\w.]* (?<=log\.|logger\.|logging\.|LOG\.|LOGGER\.) (?:debug|info|warn(?:ing)?|error|critical)
          \( (?:.|(?<=[(,"'])\n)*? (?:
              \{ (?&secret) (?:![rs])? \}                              # a field of an f-string
            | (?:["'],\s*(?:[\w.]+,\s*)*|[+%][ ]) (?&secret) \s*[,)+]  # or an argument
          )
          (?(DEFINE) (?<secret>
            (?:[\w.]+(?:\.|\[["']))? (?!has_|is_|use_|hashed_|masked_) (?:\w+_)?
            (?i: passw(?:or)?d | secret_key | (?:client|jwt|app)_secret | api_?key | card_number
               | (?:access|refresh|auth|reset|session)_token )
            (?:["']\])?
          ))
