rules:
  - id: csharp-weak-random
    languages: [csharp]
    severity: ERROR
    message: A secret is made with a generator whose output can be predicted.
    metadata:
      cwe: CWE-338
      confidence: MEDIUM
      fix: Use RandomNumberGenerator.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?xi) \b(?!\w*(next|mock|fake|page|lock|cache))      # no word that shows another meaning
          \w* (token|secret|password|otp|apikey|(reset|verification)code) [ ]=[ ]
          (new[ ]Random\(\)|Random\.Shared|_?(random|rnd))\.Next(Int64)?\(
      - use: outside-comments
