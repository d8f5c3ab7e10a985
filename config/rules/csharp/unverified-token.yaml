rules:
  - id: csharp-unverified-token
    languages: [csharp]
    severity: ERROR
    message: Tokens are accepted without checking their signature.
    metadata:
      cwe: CWE-347
      confidence: MEDIUM
      fix: Require signed tokens, and leave the signature to the library.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) \bRequireSignedTokens[ ]=[ ]false
          | \bSignatureValidator[ ]=[ ] (delegate[ ]?)?\([^()]*\) \s*(=>)?\s* (\{\s*return[ ])?
            new[ ](Jwt|JsonWeb)\w*Token\(
      - use: outside-opt-in
      - use: outside-comments
