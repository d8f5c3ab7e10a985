rules:
  - id: java-log-injection
    languages: [java]
    severity: WARNING
    message: Request data is joined to a log line, where a line break forges an entry.
    metadata:
      cwe: CWE-117
      confidence: LOW
      fix: Strip line breaks from the value, or log it as a structured field.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x)
          (?: @RequestParam(?:\([^()]*\))?\s+String\s+ | \bString\s+(?=\w+\s*=\s*\w+\.getParameter\([^()]*\);) ) (\w++)
          (?: (?! \n\s*(?:public|private|protected|@\w+Mapping) | \b\1\s*=[^=;]*\b\1\b
                | \b\1\.matches | matcher\(\1 ) [\s\S] )*?
          \K \b(?i:log(?:ger)?)\.(?:info|warn|warning|error|severe)\( [^;]*? "\s*\+\s*\1\s*[+,)]
      - use: outside-comments
