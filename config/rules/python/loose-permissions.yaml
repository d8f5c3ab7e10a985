rules:
  - id: python-loose-permissions
    languages: [python]
    severity: WARNING
    message: Every user of the machine may write to this file.
    metadata:
      cwe: CWE-732
      confidence: HIGH
      fix: Give write access to the owner only, as with 0o600 or 0o755.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: \bf?chmod\(.*(0o[0-7]?[0-7]{2}[2367]\b|S_IWOTH|S_IRWXO).*\)
      - pattern-not-regex: '[&~]|0o1777|#.*'
      - pattern-inside: $CALL(...)
