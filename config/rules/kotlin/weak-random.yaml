rules:
  - id: kotlin-weak-random
    languages: [kotlin]
    severity: ERROR
    message: A secret is made with Random, whose output can be predicted.
    metadata:
      cwe: CWE-338
      confidence: MEDIUM
      fix: Use java.security.SecureRandom.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) \b(?:va[lr]|fun)[ ] (?i: (?!\w*(?:next|mock|fake))
            \w*(?: (?:reset|session|auth|access|api|generate)token | apikey | secret | password | otp | sessionid
                 | (?:reset|verification)code )
          ) (?:\([^()]*\))? (?::\s*\w+)? \s*=\s* .*?
          \K (?: (?<![\w.])Random(?:\(\))?\.next\w+\( | \.random\(\) | Math\.random\( )
      - use: outside-comments
