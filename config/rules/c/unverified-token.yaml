rules:
  - id: c-unverified-token
    languages: [c, cpp]
    severity: WARNING
    message: A token's claims are read without checking its signature.
    metadata:
      cwe: CWE-347
      confidence: MEDIUM
      fix: Verify the token with its key and a fixed algorithm before reading it.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          \b(?:jwt_decode\(&\w+,\s*[\w.()]+,\s*(?:NULL|nullptr),|jwt::decode\(\w+\))
      # The function verifies it as well.
      - pattern-not-inside:
          patterns:
            - use: function
            - metavariable-regex:
                metavariable: $FUNCTION
                regex: (?s).*(?:[vV]erif(?:y|ier)|jwt_decode\(.*jwt_decode\()
      - use: live-code
