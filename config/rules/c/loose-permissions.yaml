rules:
  - id: c-loose-permissions
    languages: [c, cpp]
    severity: WARNING
    message: Every user of the machine may write to this file.
    metadata:
      cwe: CWE-732
      confidence: MEDIUM
      fix: Give write permission to the owner only.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) \bf?chmod\( [^,;]+, \s* (?: 0[67][0-7][2367]\) | (?![^;]*[&~])[^;]*\bS_I(?:WOTH|RWXO) )
          | \bpermissions\( [^,;]+, \s*[\w:]*perms::all\)
      # A socket is meant to be written to.
      - pattern-not-inside:
          patterns:
            - use: function
            - metavariable-regex:
                metavariable: $FUNCTION
                regex: (?is).*(?:sock|sun_path)
      - use: live-code
