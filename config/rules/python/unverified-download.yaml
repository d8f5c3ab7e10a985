rules:
  - id: python-unverified-download
    languages: [python]
    severity: WARNING
    message: Downloaded code is run without a check of what it is.
    metadata:
      cwe: CWE-494
      confidence: MEDIUM
      fix: Pin the download and compare its SHA-256 with a known value before it runs.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) \b(exec|eval)\( .* \b(requests\.get|httpx\.get|urlopen)\(
          | \b(\w+)[ ]=[ ] [\w.]*(requests\.get|httpx\.get|urlopen)\(
            (.*\n(?!.*(sha\d|digest))){1,6}? .*? \K (?<![\w.])exec\(\3\b
          | \b(system|run|call|Popen|check_\w+)\(\s* f?["'](curl|wget)[ ] [^|\n]+ \|[ ]?(sudo[ ])?((ba)?sh|python3?)\b
      - pattern-inside: $CALL(...)
