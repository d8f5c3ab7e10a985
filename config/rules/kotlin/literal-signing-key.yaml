rules:
  - id: kotlin-literal-signing-key
    languages: [kotlin]
    severity: ERROR
    message: A key that signs tokens or encrypts data is written in the source.
    metadata:
      cwe: CWE-321
      confidence: MEDIUM
      fix: Read the key from the environment or a secret store, and replace the one that was exposed.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x)
            (?&use) \K "[^"$\n]++" (?=\s*[,)]|\.(?:to|encodeTo)ByteArray)            # a literal in place
          | \bval\s+(\w++) (?::\s*\w+)? \s*=\s* (?:hex\()? \K "[^"$\n]++"  # or a name for one
            (?= (?:\.toByteArray\([^()]*\)|\))? [ ]*(?://.*)?\n )
            (?! (?s:.*?) (?:\bva[lr]\s+\1\b | [(,]\s*\1\s*:) )                       # that nothing hides
            (?= (?s:.*?) (?&use) \1\b )                                              # and is used as a key
          (?(DEFINE) (?<use>
            (?: (?: Algorithm\.HMAC\d+ | hmacShaKeyFor | setSigningKey | SecretKeySpec | MACSigner
                  | SessionTransportTransformer(?:MessageAuthentication|Encrypt) ) \(\s*
              | signWith\(\s*[\w.]*HS\d+,\s*
            ) (?: hex\( | [\w.()]*?\.decode\( )?
          ))
      - use: outside-comments
