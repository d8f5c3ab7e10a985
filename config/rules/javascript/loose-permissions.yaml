rules:
  - id: javascript-loose-permissions
    languages: [javascript, typescript]
    severity: WARNING
    message: A file is made writable by every user of the machine.
    metadata:
      cwe: CWE-732
      confidence: MEDIUM
      fix: Give access to the owner alone, with 0o600 or 0o700.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: \bchmod(?:Sync)?\((?:[^,()]|\([^()]*\))+,\s*(?:0o?|['"]0?)[67][67][67]\b
      - pattern-inside: $CALL(...)
