rules:
  - id: csharp-literal-signing-key
    languages: [csharp]
    severity: ERROR
    message: A key that signs tokens or sessions is written in the source.
    metadata:
      cwe: CWE-321
      confidence: HIGH
      fix: Read the key from configuration or a secret store, and stop if it is not set.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: (?s)\A(?:(?!SymmetricSecurityKey|new[ ]HMAC).)*+.+
      - pattern-regex: |-
          (?x)
            new[ ](SymmetricSecurityKey|HMAC\w+)\(\s* (Encoding\.\w+\.GetBytes\(|Convert\.FromBase64String\()?
            \s* "[^"\n]+"
            # A name that is given the text, or its bytes, and then made the key.
          | \b(\w+)[ ]=[ ] (Encoding\.\w+\.GetBytes\()? "[^"\n]+"\)?;
            (?= (?s:(?!\b\3[ ]=[ ]).)*? (
                new[ ](SymmetricSecurityKey|HMAC\w+)\(\s* ([\w.]+\()? \3\)
              | \b(\w+)[ ]=[ ]Encoding\.\w+\.GetBytes\(\3\) (?s:.*?) SymmetricSecurityKey\(\8\)
            ))
      - use: outside-comments

  - id: csharp-default-signing-key
    languages: [csharp]
    severity: WARNING
    message: A signing key falls back to a value that is written in the source.
    metadata:
      cwe: CWE-321
      confidence: MEDIUM
      fix: Stop if the setting is missing.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?xi) (\[|GetEnvironmentVariable\() "(jwt\w*[:_]*(key|secret)\w*|\w*signing_?key)" [\])] \s*\?\?\s* "[^"\n]+"
      - use: outside-comments
