rules:
  - id: go-unbounded-allocation
    languages: [go]
    severity: WARNING
    message: A number from the request decides how much memory is taken.
    metadata:
      cwe: CWE-770
      confidence: MEDIUM
      fix: Refuse a number above a fixed limit.
    paths: {use: outside-tests}
    mode: taint
    options: {taint_assume_safe_indexes: true}
    pattern-sources:
      - use: request
    pattern-sanitizers:
      - pattern-regex: \b(len|min|cap|\w*(?i:clamp)\w*)(\((?:[^()]++|(?-1))*\))
      - use: looked-up
    pattern-sinks:
      - patterns:
          - pattern-regex: |-
              (?x) (?:\bmake\(\[\][\w.*]+,[ ](?:0,[ ])?|(?:strings|bytes)\.Repeat\([^,\n]+,[ ]|image\.Rect\(0,[ ]0,[ ])
              \K (?P<SIZE>[a-z]\w*+(?:\.[A-Z]\w*+)?) (?=[,)*]) (?<!\.Size|\.Length)
          # No test of its size comes before.
          - pattern-not-inside:
              patterns:
                - pattern-regex: (?s)\A(?P<FILE>.*)
                - metavariable-pattern:
                    metavariable: $FILE
                    language: regex
                    pattern-regex: (?<![\w.])(?P<SIZE>[\w.]++)(?:\*[\w.]+)? (?:>=? (?!0\b)|<=? (?:\d\d|[mM]ax))
          - pattern-not-inside:
              pattern-regex: (?s)(binding|validate):"[^"]*\b(max|lte?)=.*
