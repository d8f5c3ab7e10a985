rules:
  - id: javascript-weak-random
    languages: [javascript, typescript]
    severity: ERROR
    message: A secret is made with Math.random(), whose output can be predicted.
    metadata:
      cwe: CWE-338
      confidence: MEDIUM
      fix: Use crypto.randomBytes(), crypto.randomInt() or crypto.randomUUID().
    paths: {use: outside-tooling}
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
            (?![\w.]*(cancel|next|mock|fake|refresh|get|dummy|sample|render|placeholder|lock))  # no other meaning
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
      # OAuth 1 asks only that its nonce be new.
      - pattern-not-regex: (?s)\A(?=.*?oauth_nonce).+

  - id: javascript-predictable-token
    languages: [javascript, typescript]
    severity: WARNING
    message: A secret is made from the clock, or by a helper that uses Math.random().
    metadata:
      cwe: CWE-338
      confidence: MEDIUM
      fix: Use crypto.randomBytes(), crypto.randomInt() or crypto.randomUUID().
    paths: {use: outside-tooling}
    patterns:
      - pattern-regex: |-
          (?x)
          (?(DEFINE) (\b(?!\w*(?i:cancel|next|mock|fake|page))
                      \w*(?i:token|secret|password|otp|session_?id|api_?key|reset_?code)
                      (?:[ ]=|:)[ ]) )                                                        # 1: a secret is set
            (?:\bfunction[ ]|\bconst[ ](?=\w+[ ]=[ ](?:\(|function)))(?!\w*(?i:token|secret|password|otp|key|id)\b)(\w+)
            (?:(?!\n\}|\n\n)(?s:.))*? Math\.random\(\) (?s:.*?) (?1) \K \2\(
          | (?1) \K (?:Date\.now\(\)\.toString\(|String\(Date\.now\(\)\)
                     |(?:Buffer\.from|btoa|md5)\([^\n;]*Date\.now\(\)(?![^\n]*(?i:random)))
          | (?1) (?![^;]*(?i:random|uuid|nanoid|secret|sign|hmac)) (?:`|(?:crypto\s*\.)?createHash\()[^;\n]*
            \K Date\.now\(\)
            # a code that lets its holder in
          | \b(?i:(?:invit|login|auth|access|confirm|recovery|sms)\w*code|code(?=(?s:.{0,300}?)(?:sms|mail)\w*[.(]))
            [ ]=[ ][^;\n]* \K Math\.random\(\)
      - pattern-inside: $CALL(...)
