rules:
  - id: kotlin-unverified-token
    languages: [kotlin]
    severity: ERROR
    message: A token's claims are trusted though its signature is not verified.
    metadata:
      cwe: CWE-347
      confidence: MEDIUM
      fix: Verify the signature with a fixed algorithm and key before reading any claim.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: \bJWT\.decode\(|\bSignedJWT\.parse\(|\.parse(?:ClaimsJwt|UnsecuredClaims)\(
      - pattern-regex: |-
          (?xs) \A (?=(?:(?![vV]erif(?:y\w*\(|ier)|ClaimsJws|SignedClaims|JwtDecoder).)*+\z)
          (?=(?:(?!request\.(?:header|authorization|cookies|getHeader)|@RequestHeader).)*+.)  # a client
          (?:(?!\.subject\b|"(?:sub|roles?|admin|user_?[iI]d|username|email)").)*+ .+         # names itself
      - use: outside-comments
