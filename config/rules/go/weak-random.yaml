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
          - pattern-inside: $RECORD.$NAME = $VALUE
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
      - pattern-not-inside: {use: test-support}

  - id: go-predictable-token
    languages: [go]
    severity: WARNING
    message: A secret is made from the time, or by a helper that uses math/rand.
    metadata:
      cwe: CWE-338
      confidence: MEDIUM
      fix: Use rand.Text() from crypto/rand.
    paths: {use: outside-tests}
    patterns:
      - pattern-either:
          - pattern-regex: |-
              (?x) (?:
                  \b(?!\w*(?i:next|page|cursor|lock))
                  (?:\w*(?i:token|session_?(?:id|key)|apikey|otp|resetcode)|sid)[ ]:?=[ ]
                | func[ ](?i:generate|new|create|make)\w*(?i:token|sessionid|apikey)\([^()]*\)[ ]string[ ]\{\s+return[ ]
              )
              (?!.*(?i:rand|uuid|hmac|sign|secret)) (?:fmt|strconv|base64|hex)\..*? \K time\.Now\(\)
          - pattern-regex: \b(?:code|pin) :?= fmt\.Sprintf\("%0[4-8]d", \Krand\.Int[nN]\(
          - pattern-regex: |-
              (?xs) \A (?!.*?"crypto/rand") (?=.*?"math/rand)
              (?=.*? \nfunc[ ]((?i:(?:gen\w*)?rand\w*(?:string|str|seq|hex)\w*))\( (?:(?!\n\}).)*? \brand\.Int)
              .*? \b\w*(?i:token|sessionid|apikey|password|secret|otp)(?:[ ]:?=|:)[ ]+ \K \1\(
      - pattern-not-inside: {use: comment}
