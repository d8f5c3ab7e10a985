rules:
  - id: python-weak-random
    languages: [python]
    severity: ERROR
    message: A secret is made with the random module, whose output can be predicted.
    metadata:
      cwe: CWE-338
      confidence: MEDIUM
      fix: Use the secrets module, for example secrets.token_urlsafe().
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?xis) \A (?:(?!
              token  # the file names a secret
            | secret
            | passw
            | otp
            | session_?id
            | api_?key
            | salt
            | nonce
            | session_key
            | (reset|verification|recovery|confirmation|activation)_(code|link|url|key)
          ).)*+ .+
      - pattern: random.$DRAW(...)
      - metavariable-regex: {metavariable: $DRAW, regex: '(choices?|sample|rand(om|int|range|bytes)|getrandbits)$'}
      - pattern-either:
          - pattern-inside: $NAME = ...
          - pattern-inside: "def $NAME(...): ..."
      - metavariable-regex:
          metavariable: $NAME
          regex: |-
            (?xi)
            ([\w.]*[_.]|generate|new)?                                  # any first words
            (?<!next_|mask_|random_|sample_|fake_|mock_|get_|refresh_)  # but none that shows another meaning
            (
                token                                                   # a secret's name
              | secret(_key)?
              | password
              | otp
              | session_?id
              | api_?key
              | salt
              | nonce
              | session_key
              | (reset|verification|recovery|confirmation|activation)_(code|link|url|key)
            )$
      - pattern-not-inside: time.sleep(...)
      - pattern-not-regex: (?i)tokens|vocab|words
