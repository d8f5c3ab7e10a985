rules:
  - id: c-weak-random
    languages: [c, cpp]
    severity: ERROR
    message: A secret is made with rand(), whose output can be predicted.
    metadata:
      cwe: CWE-338
      confidence: MEDIUM
      fix: Fill it with getrandom() or RAND_bytes().
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?<![\w.>])(?:std::)?rand(?:om)?\(\)
      # A function named for making a secret, with no better source that this might be the fallback of.
      - pattern-inside:
          pattern-regex: |-
            (?xs) \b(?i:(?:gen|generate|make|create|new|random)_?(?:\w*_)?
              (?:password|secret|session_?(?:id|token|key)|(?:auth|access|reset|csrf)_?token|api_?key|otp))
            \([^(){};]*\)\s*\{ (?=((?:(?!\n\}|RAND_|getrandom|urandom|arc4).)*+\n\})) \1
      - use: live-code
