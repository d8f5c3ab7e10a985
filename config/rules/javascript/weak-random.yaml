rules:
  - id: javascript-weak-random
    languages: [javascript, typescript]
    severity: ERROR
    message: A secret is made with Math.random(), whose output can be predicted.
    metadata:
      cwe: CWE-338
      confidence: MEDIUM
      fix: Use crypto.randomBytes(), crypto.randomInt() or crypto.randomUUID().
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?xis) \A
          (?=(?:(?!Math\.random\(\)).)*+.+)  # the file draws a number
          (?:(?!
              token                          # and names a secret
            | secret
            | passw
            | otp
            | session_?id
            | api_?key
            | salt
            | nonce
            | (reset|verification)_?code
          ).)*+ .+
      - pattern: Math.random()
      - pattern-either:
          - pattern-inside: $NAME = $VALUE
          - pattern-inside: function $NAME(...) {...}
      - metavariable-regex:
          metavariable: $NAME
          regex: |-
            (?xi)
            (?![\w.]*(cancel|next|mock|fake|refresh|get))  # no word that shows another meaning
            [\w.]* (
                token                                      # a secret's name
              | secret(_?key)?
              | password
              | otp
              | session_?id
              | api_?key
              | salt
              | nonce
              | (reset|verification)_?code
            )$
      - pattern-not-inside: setTimeout(...)
