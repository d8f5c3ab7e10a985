rules:
  - id: shell-insecure-temp-file
    languages: [bash]
    severity: WARNING
    message: Another user can guess a temporary file's name and put a link there first.
    metadata:
      cwe: CWE-377
      confidence: MEDIUM
      fix: Create the file with mktemp.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) \b\w+="?/tmp/[\w.-]*\$\$ | >[ ]?"?/tmp/[\w.-]*\$\$
          | \bmktemp[ ]-u\b
          # A download that is then run.
          | \b(?:curl|wget)[ ].*-[oO][ ]"?(/tmp/[\w.-]+) (?=(?s:.*?)(?:\b(?:ba)?sh|chmod[ ]\+x|dpkg[ ]-i)[ ]"?\1)
      # A script that guards its files another way.
      - pattern-regex: (?s)\A(?:(?!umask[ ]0?77|set[ ]-C|noclobber).)*+\z
      - use: live-code
