rules:
  - id: shell-loose-permissions
    languages: [bash]
    severity: WARNING
    message: Every user of the machine may write to this file.
    metadata:
      cwe: CWE-732
      confidence: MEDIUM
      fix: Give write permission only to the owner or to a group.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          \bchmod[ ]+(?:-\w+[ ]+)*(?:0?[67][0-7][2367]|(?:a|ugo|u?g?o)[+=]r?w[xX]?)[ ]
      - use: live-code
