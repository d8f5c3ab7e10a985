rules:
  - id: java-unverified-token
    languages: [java]
    severity: ERROR
    message: A token's claims are trusted though its signature is not verified.
    metadata:
      cwe: CWE-347
      confidence: MEDIUM
      fix: Verify the signature with a fixed algorithm and key before reading any claim.
    paths: {use: outside-tests}
    patterns:
      - pattern-either:
          # These also take a token that has no signature.
          - pattern-regex: |-
              (?x) \.setSigningKey(\((?:[^()]++|(?1))*\)) (?:\s*\.build\(\))? \s* \K\.parse\(
              | JWT\.require\(Algorithm\.none\(\)\)
          - patterns:
              - pattern-regex: |-
                  (?xs) \A
                  (?=(?:(?![vV]erif(?:y\w*\(|ier)|ClaimsJws|SignedClaims|JwtDecoder|JWTProcessor|Mac\.get).)*+\z)
                  (?=(?:(?!getHeader\(|@(?:RequestHeader|HeaderParam|CookieValue)|getCookies\().)*+.)  # a client
                  (?:(?!getSubject\(|"(?:sub|roles?|admin|isAdmin|user_?[iI]d|username|email)").)*+ .+  # names itself
              - pattern-regex: |-
                  (?x) \bJWT\.decode\( | \b(?:SignedJWT|JWTParser)\.parse\( | \.parse(?:ClaimsJwt|UnsecuredClaims)\(
                  | \.setSkipSignatureVerification\(
                  | \.split\("\\\\\."\) [^}]{0,300}? (?:\}[^}]{0,200}?)? \KBase64\.get\w*Decoder\(\)\.decode\(\w+\[1\]\)
      - use: outside-comments
