rules:
  - id: ruby-debug-mode
    languages: [ruby]
    severity: WARNING
    message: Debug output is switched on whatever the environment.
    metadata:
      cwe: CWE-489
      confidence: MEDIUM
      fix: Take the setting from the environment, and leave it off by default.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) consider_all_requests_local[ ]+=[ ]true | \bset[ ]:show_exceptions,[ ]true | \benable[ ]:show_exceptions
      - use: outside-opt-in
      - use: outside-comments
