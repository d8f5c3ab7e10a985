rules:
  - id: java-code-injection
    languages: [java]
    severity: ERROR
    message: Request data is evaluated as a script or an expression, or names a JNDI object to load.
    metadata:
      cwe: CWE-94
      confidence: HIGH
      fix: Keep the script or name constant and pass the value as a variable.
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: containers
    pattern-sanitizers:
      - use: sanitizers
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!ScriptEngine|parseExpression|GroovyShell|MVEL|Ognl|InitialContext).)*+.+
          - pattern-either:
              - pattern: $ENGINE.eval($CODE, ...)
              - pattern: $PARSER.parseExpression($CODE, ...)
              - pattern: (GroovyShell $SHELL).evaluate($CODE, ...)
              - pattern: Ognl.getValue($CODE, ...)
              - pattern: (InitialContext $CONTEXT).lookup($CODE)
              - pattern: (Context $CONTEXT).lookup($CODE)
          - focus-metavariable: $CODE
