rules:
  - id: go-insecure-temp-file
    languages: [go]
    severity: WARNING
    message: A file is made in the shared temporary folder under a name that others can predict.
    metadata:
      cwe: CWE-377
      confidence: MEDIUM
      fix: Use os.CreateTemp() or os.MkdirTemp().
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) (?:os|ioutil)\.(?:Create|WriteFile)\(
          (?:"/tmp/[^"]+"|filepath\.Join\(os\.TempDir\(\),[ ]"[^"]+"\)) (?=[,)])
      - pattern-not-inside: {use: comment}
