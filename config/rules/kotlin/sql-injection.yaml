rules:
  - id: kotlin-sql-injection
    languages: [kotlin]
    severity: ERROR
    message: Request data becomes part of the text of an SQL statement.
    metadata:
      cwe: CWE-89
      confidence: HIGH
      fix: Keep the statement constant and pass values as bound parameters.
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: containers
    pattern-sanitizers:
      - use: sanitizers
      # Quotes that are doubled, and an object's id outside quotes, which is a number.
      - pattern-regex: \b[\w.]+\.replace\("'", "''"\)|(?<!')\$\{\K\w+\.(?:id|\w+Id)\b
    pattern-sinks:
      - patterns:
          - pattern-regex: |-
              (?xs) \A (?:(?!
                  (?i:jdbc) | Statement | exposed | create\w*Query | executeQuery | [dD]atabaseClient
                | jooq | jdbi | queryOf | \bexec\(\s*(?:"|sql|query) | rawQuery | execSQL
              ).)*+ .+
          - pattern-either:
              - patterns:
                  - pattern: $CALL($SQL, ...)
                  - metavariable-regex:
                      metavariable: $CALL
                      regex: |-
                        (?xs) (?:.*\.)? (?:
                            execute(?:Query|(?:Large)?Update) | addBatch | prepare(?:Statement|Call)  # JDBC
                          | create(?:Native|Selection|Mutation)?Query | queryFor\w+                   # JPA, Spring
                          | resultQuery | createUpdate | queryOf | rawQuery | execSQL                 # other libraries
                        )$
                        | (?: (?:TransactionManager\.current\(\)|this|tx)\. )? exec$                  # Exposed
                        | .* (?i:jdbc\w*|statement(?:\(\))?|stmt|\btemplate|databaseClient|\bdb|\bdsl) \s*\??\.
                          (?:execute|query|update|batchUpdate|sql|fetch)$
              - patterns:
                  - pattern: $CALL($SQL, ...)
                  - metavariable-regex: {metavariable: $CALL, regex: '(?s).*\.(execute|query|update)$'}
                  - metavariable-regex: {metavariable: $SQL, regex: '(?i)"+\s*(select|insert|update|delete)\s|sql$'}
          - focus-metavariable: $SQL

  - id: kotlin-dynamic-sql
    languages: [kotlin]
    severity: WARNING
    message: A function's argument is pasted between the quotes of an SQL statement.
    metadata:
      cwe: CWE-89
      confidence: MEDIUM
      fix: Keep the statement constant and pass values as bound parameters.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?xs) [(,]\s*(\w++):\s*String\b (?:(?!\bfun\b).)*?
          "\s*(?i:select|insert|update|delete)\s [^"]*? [\s=(,] \K '%?\$\{?\1\b\}?%?'
      - use: outside-comments
      - use: outside-handlers
