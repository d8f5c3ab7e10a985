rules:
  - id: java-debug-mode
    languages: [java]
    severity: WARNING
    message: Debug output is switched on whatever the environment.
    metadata:
      cwe: CWE-489
      confidence: MEDIUM
      fix: Switch it on from a setting that only developers use.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) @EnableWebSecurity\(debug\s*=\s*true\)
          | "server\.error\.include-stacktrace",\s*"always"
          | "spring\.h2\.console\.settings\.web-allow-others",\s*"?true
      - use: outside-comments
