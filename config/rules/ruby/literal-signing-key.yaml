rules:
  - id: ruby-literal-signing-key
    languages: [ruby]
    severity: ERROR
    message: A key that signs tokens or sessions is written in the source.
    metadata:
      cwe: CWE-321
      confidence: HIGH
      fix: Read the key from the environment, and stop if it is not set.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?xm)
            ( \b(secret_key_base|secret_token|jwt\.secret)[ ]=[ ] | \bset[ ]:session_secret,[ ]
            | Session::Cookie\b .* \bsecret(:|[ ]=>)[ ]
            | JWT\.(en|de)code\( (\{[^{}]*\}|[\w@.]+) ,[ ]
            ) (?!.-----BEGIN[ ]PUBLIC) ('[^'\n]+'|"[^"\n\#]+")
            # A constant that the file signs with.
          | ^[ ]*\K([A-Z_]*(?:SECRET|KEY)[A-Z_]*)[ ]=[ ](?!.-----BEGIN[ ]PUBLIC)('[^'\n]+'|"[^"\n\#]+")
            (?=(?s:.*?) (JWT\.(en|de)code\(.*,|:session_secret,|HMAC\.\w+\([^,]+,)[ ]\7\b)
      - use: outside-comments

  - id: ruby-default-signing-key
    languages: [ruby]
    severity: WARNING
    message: A signing key falls back to a value that is written in the source.
    metadata:
      cwe: CWE-321
      confidence: MEDIUM
      fix: Stop if the environment variable is not set.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) \bENV(\[|\.fetch\() ['"] (JWT_(SECRET|KEY)\w*|SECRET_KEY(_BASE)?|(SESSION|TOKEN)_SECRET|SIGNING_KEY) ['"]
          (,|\][ ]\|\||\)[ ]\{) [ ] ['"][^'"\n]+['"]
      - use: outside-comments
