rules:
  - id: java-weak-key
    languages: [java]
    severity: WARNING
    message: An RSA or DSA key of under 2,048 bits can be broken.
    metadata:
      cwe: CWE-326
      confidence: MEDIUM
      fix: Use at least 2,048 bits.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) KeyPairGenerator\.getInstance\("(?:RSA|DSA|DH)" [^}]{0,300}? \K\.initialize\((?:512|768|1024)\b
      - use: outside-comments
