rules:
  - id: rust-loose-permissions
    languages: [rust]
    severity: WARNING
    message: Every user of the machine may write to this file.
    metadata:
      cwe: CWE-732
      confidence: MEDIUM
      fix: Give write permission to the owner only.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          \b(?:Permissions::from_mode|set_mode)\(0o[67][0-7][2367]\)
      - use: live-code
