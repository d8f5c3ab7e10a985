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
    patterns:
      - pattern-regex: (?s)\A(?:\W++|(?!jwt\.|get_unverified_claims)\w++)*+.+
      - pattern-either:
          - pattern: $JWT.decode(..., algorithms=[..., "=~/(?i)^none$/", ...], ...)
          - patterns:
              - pattern-either:
                  - pattern: '$JWT.decode(..., options={..., "verify_signature": False, ...}, ...)'
                  - pattern: jwt.decode(..., verify=False, ...)
                  - pattern: $JWT.get_unverified_claims(...)
              # An ID token comes straight from its issuer.
              - pattern-not-regex: \(\w*id_token\b
              # A client may read its own token, and a server may look before it verifies.
              - pattern-regex: |-
                  (?xs) \A (?= .*? (
                      \brequest\.(headers|cookies|COOKIES|META|args|json|get_json|form) | \b(Depends|Header|Cookie)\(
                    | \bdef[ ]\w*(verify|validate|authenticate|user|require)
                  )) .+
              - pattern-not-regex: |-
                  (?x) \bdef[ ]\w*(?:expir|_exp\b|peek|unverified) (?:.|\n(?![ ]*(?:async[ ])?def[ ]))*+
                  | \bdef[ ] (?=(?&in_function) (?:
                      jwt\.decode\( (?![^()]*(?:verify_signature|verify=False)) | \.verify\w*\(
                    | ["'](?:iss|kid)["'] | \b(?:id_token|access_token)["']\]
                  )) (?:.|\n(?![ ]*(?:async[ ])?def[ ]))*+
                  (?(DEFINE) (?<in_function> (?:.*+\n(?![ ]*(?:async[ ])?def[ ]))*?.*? ))
