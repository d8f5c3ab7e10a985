rules:
  - id: workflow-unverified-download
    languages: [yaml]
    severity: WARNING
    message: A download is run as a script with no check of what it holds.
    metadata:
      cwe: CWE-494
      confidence: MEDIUM
      fix: Save the file, compare it with a known checksum, and then run it.
    patterns:
      - use: jobs
      - pattern-regex: (?m)^[^\n#]*?\K\b(?:curl|wget)[ ][^\n|;]*\|[ ]*(?:sudo[ ](?:-\w+[ ])*)?(?:ba|z)?sh\b
