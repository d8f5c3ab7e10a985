rules:
  - id: dockerfile-root-user
    languages: [dockerfile]
    severity: WARNING
    message: The image's last USER is root, so its program runs with every privilege in the container.
    metadata:
      cwe: CWE-250
      confidence: MEDIUM
      fix: End the last stage with a USER that has no privileges.
    paths:
      exclude: [test, tests, .devcontainer]
    pattern-regex: |-
      (?xim) ^[ \t]* \K USER[ \t]+(?:root|0)(?::\w+)? (?=\s|\z)
      # No later user or stage, and no program that drops privileges.
      (?= (?s: (?!^[ \t]*(?:USER|FROM)[ \t]|\b(?:gosu|su-exec|setpriv)\b) . )*+ \z )
