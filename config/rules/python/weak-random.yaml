rules:
  - id: python-weak-random
    languages: [python]
    severity: ERROR
    message: A secret is made with the random module or from the time, so it can be predicted.
    metadata:
      cwe: CWE-338
      confidence: MEDIUM
      fix: Use the secrets module, for example secrets.token_urlsafe().
    paths: {use: outside-tests}
    pattern-either:
      - patterns:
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
                | (verify|invite|login)_code
              ).)*+ .+
          - pattern: random.$DRAW(...)
          - metavariable-regex: {metavariable: $DRAW, regex: '(choices?|sample|rand(om|int|range|bytes)|getrandbits)$'}
          - pattern-either:
              - pattern-inside: $NAME = ...
              - pattern-inside: "def $NAME(...): ..."
          - metavariable-regex:
              metavariable: $NAME
              regex: |-
                (*NO_JIT)(?xi)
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
                  | (verify|invite|login)_code
                )$
          - pattern-not-inside: time.sleep(...)
          - pattern-not-regex: (?i)tokens|vocab|words
      # Made from the time, with no key and nothing random.
      - pattern-regex: |-
          (?xm) ^[ ]*+ \K (?: (?:reset_|auth_|session_|access_)?token | reset_(?:code|key) | session_id | api_key )
          [ ]=[ ] (?!.*(?i:secret|key|salt|pepper|random|uuid4|passw)) (?:str\()?
          (?: uuid\.uuid1\( | hashlib\.\w+\( .* (?:time\.time(?:_ns)?|datetime\.(?:utc)?now)\( ) .*
      # A plain "code", in a function that is named for what the code allows.
      - pattern-regex: |-
          (?x) \bdef[ ] \w*? (?: (?:send|request|start|issue)_(?:password_)?(?:reset|verification|login) | forgot ) .*
          (?:\n(?![ ]*(?:async[ ])?def[ ]).*)*? \n[ ]+ (?:code|pin)[ ]=[ ] .*? (?<![\w.])
          \K random\.(?:choices?|randint|randrange)\(
