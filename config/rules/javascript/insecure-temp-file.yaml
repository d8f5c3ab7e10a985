rules:
  - id: javascript-insecure-temp-file
    languages: [javascript, typescript]
    severity: WARNING
    message: A file with a fixed name is written in the shared temporary folder.
    metadata:
      cwe: CWE-377
      confidence: MEDIUM
      fix: Make a private folder with fs.mkdtemp(), and write there.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) \b(?:writeFile(?:Sync)?|createWriteStream)\(\s*
          (?: ['"]/tmp/[\w.-]+['"] | (?:path\.)?join\((?:os\.)?tmpdir\(\),\s*['"][\w.-]+['"]\) ) \s*[,)]
      - pattern-inside: $CALL(...)
