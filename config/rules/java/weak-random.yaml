rules:
  - id: java-weak-random
    languages: [java]
    severity: ERROR
    message: A secret is made with java.util.Random, whose output can be predicted.
    metadata:
      cwe: CWE-338
      confidence: MEDIUM
      fix: Use java.security.SecureRandom.
    paths: {use: outside-tests}
    mode: taint
    pattern-sources:
      - pattern-regex: |-
          (?x)
            new[ ](java\.util\.)?Random\([^()]*\)  # a generator of one's own
          | \b(java\.lang\.)?Math\.random\(\)      # the global one
          | ThreadLocalRandom\.current\(\)         # the thread's
    pattern-propagators:
      - pattern: $TO.append($FROM)
        from: $FROM
        to: $TO
    pattern-sinks:
      - patterns:
          - pattern-either:
              - pattern: $TYPE $NAME = $VALUE;
              - patterns:
                  - pattern-inside: $TYPE $NAME(...) {...}
                  - pattern: return $VALUE;
          - metavariable-regex:
              metavariable: $NAME
              regex: |-
                (?xi)
                (?!\w*(next|mock|fake))  # no word that shows another meaning
                \w* (
                    token                # a secret's name
                  | (secret|session|remember\w*|api)key
                  | secret
                  | password
                  | otp
                  | sessionid
                  | salt
                  | nonce
                  | (reset|verification)code
                )$
          - focus-metavariable: $VALUE
