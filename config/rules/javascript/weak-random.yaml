rules:
  - id: javascript-weak-random
    languages: [javascript, typescript]
    severity: ERROR
    message: A secret is made with Math.random(), whose output can be predicted.
    metadata:
      cwe: CWE-338
      confidence: MEDIUM
      fix: Use crypto.randomBytes(), crypto.randomInt() or crypto.randomUUID().
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: (?is)\A(?=(?:(?!Math\.random\(\)).)*+.+)(?:(?!token|secret|passw|otp|session_?id|api_?key|salt|nonce|(reset|verification)_?code).)*+.+
      - pattern: Math.random()
      - pattern-either:
          - pattern-inside: $NAME = $VALUE
          - pattern-inside: function $NAME(...) {...}
      - metavariable-regex:
          metavariable: $NAME
          regex: (?i)(?![\w.]*(cancel|next|mock|fake|refresh|get))[\w.]*(token|secret(_?key)?|password|otp|session_?id|api_?key|salt|nonce|(reset|verification)_?code)$
      - pattern-not-inside: setTimeout(...)
