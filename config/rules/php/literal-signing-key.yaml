rules:
  - id: php-literal-signing-key
    languages: [php]
    severity: ERROR
    message: A key that signs tokens or sessions is written in the source.
    metadata:
      cwe: CWE-321
      confidence: HIGH
      fix: Read the key from the environment, and stop if it is not set.
    paths: {use: outside-tests}
    pattern-either:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!JWT::|plainText).)*+.+
          - pattern-either:
              - pattern: JWT::encode($CLAIMS, "=~/^(?!-----BEGIN PUBLIC)./", ...)
              - pattern: new Key("=~/^(?!-----BEGIN)./", "=~/^HS/")
              - pattern: InMemory::plainText("=~/^(?!-----BEGIN PUBLIC)./")
      - patterns:
          - pattern-regex: |-
              (?x) \b(define\(\s*['"]|const[ ]) JWT_(SECRET|KEY|SECRET_KEY) (['"],|\s*=) \s* ['"][^'"\n]+['"] \s*[);]
          - use: outside-comments

  - id: php-default-signing-key
    languages: [php]
    severity: WARNING
    message: A signing key falls back to a value that is written in the source.
    metadata:
      cwe: CWE-321
      confidence: MEDIUM
      fix: Stop if the environment variable is not set.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) (\b(get)?env\(|\$_ENV\[)
          ['"] (JWT_(SECRET|KEY)|APP_(KEY|SECRET)|(SESSION|TOKEN)_SECRET|SIGNING_KEY) ['"]
          (,|[)\]]\s*\?[?:]) \s* ['"][^'"\n]+['"]
      - use: outside-comments
