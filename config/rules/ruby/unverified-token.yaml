rules:
  - id: ruby-unverified-token
    languages: [ruby]
    severity: ERROR
    message: A token's claims are read without checking its signature.
    metadata:
      cwe: CWE-347
      confidence: MEDIUM
      fix: Give JWT.decode the key and the algorithm, and leave verification on.
    paths: {use: outside-tests}
    patterns:
      # A file that also verifies may be peeking to choose the key.
      - pattern-regex: (?s)\A(?:(?!JWT\.decode\([^\n]*(\btrue\b|algorithm)).)*+\z
      - pattern-regex: |-
          JWT\.decode\([^,\n]+,[^,\n]+,[ ]false\b
      - use: outside-comments
