rules:
  - id: javascript-exposed-directory
    languages: [javascript, typescript]
    severity: WARNING
    message: A folder's listing, or the program's own folder, is served to everyone.
    metadata:
      cwe: CWE-552
      confidence: MEDIUM
      fix: Serve only a folder of public files, and no listing.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) \bserveIndex\(
          | \b(?:express\.static|serveStatic|serve)\(\s*(?:__dirname|['"]\./?['"]|process\.cwd\(\))\s*[,)]
      - pattern-inside: $APP.use(...)
