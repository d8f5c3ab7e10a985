rules:
  - id: java-loose-permissions
    languages: [java]
    severity: WARNING
    message: A file is made writable by every user of the machine.
    metadata:
      cwe: CWE-732
      confidence: MEDIUM
      fix: Give write access to the owner alone.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          PosixFilePermissions\.fromString\("[rwx-]{7}w[x-]"\)|\.setWritable\(true,\s*false\)
      - use: outside-comments
