rules:
  - id: csharp-debug-mode
    languages: [csharp]
    severity: WARNING
    message: Debug output is switched on whatever the environment.
    metadata:
      cwe: CWE-489
      confidence: MEDIUM
      fix: Switch it on only if the environment is Development.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          \.UseDeveloperExceptionPage\(\)
      - use: outside-opt-in
      - use: outside-comments
