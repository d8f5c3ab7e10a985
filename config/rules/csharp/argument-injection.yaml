rules:
  - id: csharp-argument-injection
    languages: [csharp]
    severity: ERROR
    message: Request data becomes part of a program's argument string, where it can add options.
    metadata:
      cwe: CWE-88
      confidence: MEDIUM
      fix: Add each argument to ArgumentList, and refuse a value that starts with a dash.
    mode: taint
    options: {use: known-calls-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: text-calls
    pattern-sanitizers:
      - use: sanitizers
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!Process\.Start|StartInfo).)*+.+
          - pattern-regex: (?s)\A(?:(?!"([\w/]*/)?((ba|z)?sh|cmd|powershell|pwsh)(\.exe)?").)*+\z
          - use: process-arguments
