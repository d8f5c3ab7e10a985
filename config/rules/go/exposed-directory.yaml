rules:
  - id: go-exposed-directory
    languages: [go]
    severity: WARNING
    message: The program's own folder, or the whole disk, is served to every visitor.
    metadata:
      cwe: CWE-552
      confidence: MEDIUM
      fix: Serve a folder that holds only public files.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) http\.FileServer\(http\.Dir\("(?:\.|\./|/|\.\./?)"\)\) | \.Static\("[^"]*",[ ]"(?:\.|\./|/|\.\./?)"\)
      - pattern-not-inside: {use: comment}
