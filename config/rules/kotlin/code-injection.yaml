rules:
  - id: kotlin-code-injection
    languages: [kotlin]
    severity: ERROR
    message: Request data is evaluated as a script or an expression.
    metadata:
      cwe: CWE-94
      confidence: HIGH
      fix: Keep the script constant and pass the value as a variable.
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
          - pattern-regex: (?s)\A(?:(?!ScriptEngine|parseExpression|GroovyShell|InitialContext).)*+.+
          - pattern: $CALL($CODE, ...)
          - metavariable-regex:
              metavariable: $CALL
              regex: |-
                (?s).*\.(?:eval|parseExpression)$|(?:GroovyShell\(\)|shell)\.evaluate$|InitialContext\(\)\.lookup$
          - pattern-regex: (?s)\A(?:(?!SimpleEvaluationContext).)*+\z
          - focus-metavariable: $CODE
