shared:
  # A token is read without its signature, in a function that does not go on to verify it.
  reads-unverified:
    patterns:
      - pattern-regex: (?s)\A(?:\W++|(?!verify_signature|verify=False|get_unverified_claims)\w++)*+.+
      - pattern-either:
          - pattern: '$JWT.decode(..., options={..., "verify_signature": False, ...}, ...)'
          - pattern: jwt.decode(..., verify=False, ...)
          - pattern: $JWT.get_unverified_claims(...)
      # An ID token comes straight from its issuer.
      - pattern-not-regex: \(\w*id_token\b
      - pattern-not-regex: |-
          (?x) \bdef[ ] (?: \w*(?:expir|_exp\b|peek|unverified)
            | (?=(?:.*+\n(?![ ]*(?:async[ ])?def[ ]))*? .*? (?:
                  jwt\.decode\( (?!(?:[^()]|\([^()]*\))*(?:verify_signature|verify=False)) | \.verify\w*\(
                | ["'](?:iss|kid)["'] | \b(?:id_token|access_token)["']\]
              ))
          ) (?:.|\n(?![ ]*(?:async[ ])?def[ ]))*+

  # The whole file, if it decides who a caller is. A client may read its own token.
  authenticates:
    pattern-regex: |-
      (?xs) \A (?: \W++ | (?!
          request\.(headers|cookies|COOKIES|META|args|json|get_json|form) | (Depends|Header|Cookie)\(
        | def[ ]\w*(verify|validate|authenticate|user|require)
      ) \w++ )*+ .+

rules:
  - id: python-unverified-token
    languages: [python]
    severity: ERROR
    message: A token's claims are trusted although its signature is not verified.
    metadata:
      cwe: CWE-347
      confidence: HIGH
      fix: Decode the token with its key and a fixed list of algorithms, and leave signature checks on.
    paths: {use: outside-tests}
    pattern-either:
      - pattern: $JWT.decode(..., algorithms=[..., "=~/(?i)^none$/", ...], ...)
      - patterns:
          - use: reads-unverified
          - use: authenticates

  - id: python-unchecked-signature
    languages: [python]
    severity: WARNING
    message: A token is decoded without its signature, so anyone could have written its claims.
    metadata:
      cwe: CWE-347
      confidence: LOW
      fix: Decode the token with its key and a fixed list of algorithms before you act on its claims.
    paths: {use: outside-tests}
    patterns:
      - use: reads-unverified
      - pattern-not-inside: {use: authenticates}
