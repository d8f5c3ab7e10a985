rules:
  - id: csharp-ldap-injection
    languages: [csharp]
    severity: ERROR
    message: Request data becomes part of an LDAP filter.
    metadata:
      cwe: CWE-90
      confidence: HIGH
      fix: Escape the filter's special characters, or check the value against a strict pattern.
    mode: taint
    options: {use: known-calls-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: text-calls
    pattern-sanitizers:
      - use: sanitizers
      - pattern-regex: '[\w.]+\.Replace\(.*\\2a.*'
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!DirectorySearcher).)*+.+
          - pattern-regex: (\bFilter[ ]=[ ]|new[ ]DirectorySearcher\((\w+,[ ])?)\K\$?"\(.*
