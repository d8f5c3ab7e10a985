rules:
  - id: javascript-error-detail
    languages: [javascript, typescript]
    severity: WARNING
    message: The text or the stack trace of an unexpected error is sent to the caller.
    metadata:
      cwe: CWE-209
      confidence: MEDIUM
      fix: Log the error, and reply with a fixed message.
    paths: {use: outside-tooling}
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
            # Its text, where the status shows that it is not the program's own refusal.
          | (?: \.(?:status|code)\((?:[\w.]+[ ](?:\|\||\?\?)[ ])?50\d\)\s*\.(?:send|json)\(
              | \b(?:InternalServerErrorException\(|(?:send\w*|json|respond|reply|fail)\(res,[ ]500,)
              | \b(?:c|Response|NextResponse)\.(?:json|text)\((?=[^;]{0,200}?(?:,|status:)[ ]500\b)
              | \b(?:writeHead\(|status(?:Code)?[ ]=[ ](?:[\w.]+[ ]\|\|[ ])?)500\b.*\s*
                \K(?:res\.end\(|ctx\.body[ ]=) )
            (?:(?!NODE_ENV|[dD]ev|[dD]ebug|[pP]rod|expose|instanceof[ ](?!Error)
                 |[<=][ ]500|\.\w+[ ]\?[ ]|status[ ]\?[ ])
               [^;)]|\)(?!\s*\n))*?
            (?: \b(?:e|ex|\w*[eE]rr(?:or)?)(?:[ ]as[ ]\w+\))?\??\.(?:message|sqlMessage|detail|toString)\b
              | (?:\$\{|String\(|\+[ ])(?:e|err|error)[ ]?[})] | \bstderr\b )
            # What a tool or a database said, whatever the status.
          | \.(?:status|code)\(4\d\d\)\.(?:send|json)\([^;\n]*\b(?:stderr|sqlMessage)\b
          | \bdb\.(?:run|get|all|query)\([^;]*?\(err\b[^;]*?\bif[ ]\(err\)[^;]*?
            \K \.status\(4\d\d\)\.(?:send|json)\([^;]*\berr\.message\b
      - pattern-not-inside:
          patterns:
            - pattern: if ($MODE) {...}
            - metavariable-regex: {metavariable: $MODE, regex: '(?i).*(env|dev|debug|prod|instanceof (?!Error))'}
