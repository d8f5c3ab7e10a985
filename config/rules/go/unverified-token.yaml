rules:
  - id: go-unverified-token
    languages: [go]
    severity: ERROR
    message: A token's claims are trusted although its signature is not verified.
    metadata:
      cwe: CWE-347
      confidence: MEDIUM
      fix: Parse the token with its key, and refuse it if there is an error.
    paths: {use: outside-tests}
    patterns:
      - pattern-either:
          # Reading an issuer or an expiry is harmless, and so is reading first and verifying afterwards,
          # or reading what an OAuth provider has just sent.
          - pattern-regex: |-
              (?xs) \A (?!.*?(?:(?:[jJ]wt|arser)\.Parse\(|\.ParseWithClaims\(|\.Verify\w*\(|x/oauth2"))
              .*? \K
              (?:\.ParseUnverified\(|\.UnsafeClaimsWithoutVerification\(|jwt\.ParseInsecure\(|WithVerify\(false\))
              (?= (?:(?!\n\}).)*? (?:
                  (?i:\["(?:sub|user\w*|role\w*|\w*admin|email|id|uid)"\]|\.(?:Subject|User\w*|Role|\w*Admin|Email)\b)
                | ServeHTTP\( | \.Next\(\) | return[ ](?:\w+\.)?(?i:claims)\b | Marshal\(claims
              ))
          # The verdict is thrown away.
          - pattern-regex: |-
              (?xs) \b\w+,[ ]_[ ]:?=[ ]jwt\.Parse(?:WithClaims)?\( (?!(?:(?!\n\}).)*?\.Valid\b)
          - pattern-regex: \breturn jwt\.UnsafeAllowNoneSignatureType\b
          # The middle part of a bearer token is decoded by hand.
          - pattern-regex: |-
              (?xs) \A (?!.*?(?:hmac\.|[vV]erif|jwt\.Parse)) (?=.*?(?:Get|GetHeader)\("Authorization"\))
              .*? strings\.Split\(\w+,[ ]"\."\) (?:(?!\n\}).)*? \K base64\.\w*URLEncoding\.DecodeString\(\w+\[1\]\)
      - pattern-not-inside: {use: comment}
