rules:
  - id: c-sql-injection
    languages: [c, cpp]
    severity: ERROR
    message: Data from the network becomes part of the text of an SQL statement.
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
          - pattern-regex: (?s)\A(?:(?!sqlite3_|mysql_|PQexec|pqxx|execSql|SQLExecDirect|executeQuery|SQLite::).)*+.+
          - pattern-either:
              - patterns:
                  - pattern-either:
                      - patterns:
                          - pattern: $RUN($CONNECTION, $SQL, ...)
                          - pattern-not: $RUN($CONNECTION, $TEXT.c_str(), ...)
                      - pattern: $RUN($CONNECTION, $SQL.c_str(), ...)
                  - metavariable-regex:
                      metavariable: $RUN
                      regex: (sqlite3_(exec|prepare\w*|get_table)|mysql_(real_)?query|PQexec(Params)?|SQLExecDirect)$
              - patterns:
                  - pattern: $RUN($SQL, ...)
                  - metavariable-regex:
                      metavariable: $RUN
                      regex: (?s).*(\.|->)(exec(_params|[01]|Sql\w+)?|execute(Query|Update)|prepareStatement)$
          - focus-metavariable: $SQL

  - id: c-sql-interpolation
    languages: [c, cpp]
    severity: WARNING
    message: Text is pasted into an SQL statement as a value.
    metadata:
      cwe: CWE-89
      confidence: MEDIUM
      fix: Keep the statement constant and pass values as bound parameters.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) \b(?:sn?|as)printf\( [^";]+ "\s*(?:SELECT|INSERT|UPDATE|DELETE)\b [^;]*? '(?:%%)?%s
          | "\s*(?:SELECT|INSERT|UPDATE|DELETE)\b [^;]*? '%?"\s*(?:\+|<<)\s* [a-z]\w*+(?![(:]|\.\w+\()
      # The function escapes a value.
      - pattern-not-inside:
          patterns:
            - use: function
            - metavariable-regex:
                metavariable: $FUNCTION
                regex: (?is).*(?:escape|quote|sanitiz)
      - use: offline
      - use: live-code
