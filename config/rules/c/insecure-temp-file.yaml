rules:
  - id: c-insecure-temp-file
    languages: [c, cpp]
    severity: WARNING
    message: Another user can guess a temporary file's name and put a link there first.
    metadata:
      cwe: CWE-377
      confidence: MEDIUM
      fix: Create the file with mkstemp().
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) (?<![\w.>]) (?:std::)? (?:tmpnam|tempnam|mktemp) \( (?!char\b|const\b) (?=[\w"])
          | \b(?:fopen\("/tmp/[^"]+",\s*"[wa]|ofstream[ ]\w+\("/tmp/|open\("/tmp/[^"]+",(?![^;]*O_EXCL)[^;]*O_CREAT)
      - use: live-code
