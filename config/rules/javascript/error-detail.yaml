rules:
  - id: javascript-error-detail
    languages: [javascript, typescript]
    severity: WARNING
    message: An error's stack trace, or the whole error, is sent to the caller.
    metadata:
      cwe: CWE-209
      confidence: MEDIUM
      fix: Log the error, and reply with a fixed message.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x)
            (?: \b(?:res|response|reply|c|Response|NextResponse)(?:\.(?:status|code)\([^()]*\))?
                \s*\.(?:send|json|end|write|text|render)\(
              | \bctx\.body[ ]=[ ] )
            (?:(?!NODE_ENV|[dD]ev|[dD]ebug|[pP]rod)[^;()]|\([^()]*\))*?
            \b(?:e|ex|\w*[eE]rr(?:or)?)\.stack\b(?![^\n]*undefined)
          | \.(?:status|code)\(500\)\.(?:send|json)\(
            (?:\{[^{}]*\b(?:error|err|details|message):[ ])?(?:e|err|error)[ ]?\}?\)
      - pattern-not-inside:
          patterns:
            - pattern: if ($MODE) {...}
            - metavariable-regex: {metavariable: $MODE, regex: '(?i).*(env|dev|debug|prod)'}
