rules:
  - id: go-weak-random
    languages: [go]
    severity: ERROR
    message: A secret is made with math/rand, whose output can be predicted.
    metadata:
      cwe: CWE-338
      confidence: MEDIUM
      fix: Use crypto/rand.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?xis) \A
          (?=(?:(?!"crypto/rand").)*+\z)  # the file does not import crypto/rand
          (?=(?:(?!"math/rand).)*+.+)     # but imports math/rand
          (?:(?!
              token                       # and names a secret
            | secret
            | passw
            | otp
            | sessionid
            | apikey
            | salt
            | nonce
            | (reset|verification)code
          ).)*+ .+
      - pattern: rand.$DRAW(...)
      - metavariable-regex: {metavariable: $DRAW, regex: '(Int|Uint|Read|Float)'}
      - pattern-either:
          - pattern-inside: $NAME := $VALUE
          - pattern-inside: func $NAME(...) {...}
      - metavariable-regex:
          metavariable: $NAME
          regex: |-
            (?xi)
            (?!\w*(next|mock|fake|refresh|get))  # no word that shows another meaning
            \w* (
                token                            # a secret's name
              | secret(key)?
              | password
              | otp
              | sessionid
              | apikey
              | salt
              | nonce
              | (reset|verification)code
            )$
      - pattern-not-inside: time.Duration(...)
