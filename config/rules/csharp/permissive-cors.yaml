rules:
  - id: csharp-permissive-cors
    languages: [csharp]
    severity: WARNING
    message: Any site may read responses that were made with the user's credentials.
    metadata:
      cwe: CWE-942
      confidence: MEDIUM
      fix: Allow credentials only for a fixed list of origins.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x)
            \.SetIsOriginAllowed\(\(?\w+\)?[ ]=>[ ]true\) (?=[^;]*AllowCredentials)
          | AllowCredentials\(\) [^;]*? \K\.SetIsOriginAllowed\(\(?\w+\)?[ ]=>[ ]true\)
      - use: outside-opt-in
      - use: outside-comments
