rules:
  - id: python-insecure-temp-file
    languages: [python]
    severity: WARNING
    message: A temporary file has a name that another user can take first.
    metadata:
      cwe: CWE-377
      confidence: MEDIUM
      fix: Create it with tempfile.NamedTemporaryFile() or tempfile.mkstemp().
    paths: {use: outside-tests}
    pattern-either:
      - pattern: tempfile.mktemp(...)
      - patterns:
          - pattern-regex: (?s)\bopen\(["']/(var/)?tmp/.*
          - pattern: open("=~/^\/(var\/)?tmp\/[^\/]+$/", "=~/^w/", ...)
