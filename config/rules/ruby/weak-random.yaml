rules:
  - id: ruby-weak-random
    languages: [ruby]
    severity: ERROR
    message: A secret is made with a generator whose output can be predicted.
    metadata:
      cwe: CWE-338
      confidence: MEDIUM
      fix: Use SecureRandom.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) \b(?!\w*(next|mock|fake|page|lock|cache))       # no word that shows another meaning
          \w* (token|secret|password|otp|api_key|(reset|verification)_code) (:|[ ](\|\|)?=) [ ]
          (Digest::\w+\.hexdigest\()? (Random\.)?rand\b
      - use: outside-comments
