rules:
  - id: javascript-debug-mode
    languages: [javascript, typescript]
    severity: WARNING
    message: A debugging aid that shows the server's insides is always on.
    metadata:
      cwe: CWE-489
      confidence: MEDIUM
      fix: Switch it on only in development.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) \b(?:graphiql|playground|includeStacktraceInErrorResponses|showStack|dumpExceptions):\s*true
          | \.use\(\s*(?:errorhandler|require\(['"]errorhandler['"]\))\(
          | \binspector\.open\([^()]*0\.0\.0\.0
      - pattern-inside: $CALL(...)
      - pattern-not-inside: if (...) {...}
