rules:
  - id: rust-sql-injection
    languages: [rust]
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
      - use: text-flows
    pattern-sanitizers:
      - use: sanitizers
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!sqlx|sqlite|diesel|postgres|mysql|sea_orm|SELECT|INSERT|UPDATE|DELETE).)*+.+
          - pattern-either:
              - patterns:
                  - pattern: $CALL($SQL)
                  - metavariable-regex:
                      metavariable: $CALL
                      regex: |-
                        (?xs) (?:
                            (?:\w+::)* (?: sqlx::query | query_(?:as|scalar) | raw_sql | sql_query | dsl::sql )
                          | (?:\w+::)* QueryBuilder(?:::<.*>)?::new
                          | (?:qb|\w*builder)\.push
                          | .*\. (?: prepare(?:_cached)? | execute_(?:batch|unprepared) | batch_execute | simple_query
                              | query_(?:drop|first) )
                        ) (?:::<[^(]*>)? $
              # With a list of parameters, which tells these from an HTTP client's methods of the same name.
              - patterns:
                  - pattern: $CONNECTION.$METHOD($SQL, $PARAMETERS, ...)
                  - metavariable-regex: {metavariable: $METHOD, regex: '(execute|exec_\w+|query(_row|_one|_opt)?)$'}
                  - metavariable-regex: {metavariable: $PARAMETERS, regex: '&?(\[|\(|[\w:]*(?i:params|args|values))'}
              - pattern: Statement::from_string($BACKEND, $SQL)
          - focus-metavariable: $SQL

  - id: rust-sql-interpolation
    languages: [rust]
    severity: WARNING
    message: A function's argument is pasted into an SQL statement as a value.
    metadata:
      cwe: CWE-89
      confidence: MEDIUM
      fix: Keep the statement constant and pass values as bound parameters.
    paths: {use: outside-tests}
    patterns:
      - pattern-inside:
          pattern-regex: |-
            (?xs) \bformat!\(\s*r?\#?"\s* (?:SELECT|INSERT|UPDATE|DELETE)\s [^"]*? '%?\{\w*\}%?' .*? \)[;)]
      - pattern-inside:
          patterns:
            - use: file
            - metavariable-regex:
                metavariable: $FILE
                regex: |-
                  (?xs) .*? \b(?P<NAME>\w++) (?<!table|table_name|schema|column) :\s*(?:&str|&?String)\s*(?=[,)])
                  (?= [^{};]*+ (?P<SCOPE>\{(?:(?!\n\}|\bfn\s|\blet\s[^=;]*\b(?P=NAME)\b).)*+) )
            - focus-metavariable: $SCOPE
      - use: formatted
      - pattern-not-inside: {use: checked}
      - pattern-not-inside: {use: extracted}
      - pattern-not-inside: {use: routed}
      - use: live-code
      - focus-metavariable: $TO
