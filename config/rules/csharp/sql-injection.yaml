rules:
  - id: csharp-sql-injection
    languages: [csharp]
    severity: ERROR
    message: Request data becomes part of the text of an SQL statement.
    metadata:
      cwe: CWE-89
      confidence: HIGH
      fix: Keep the statement constant and pass values as parameters.
    mode: taint
    options: {use: known-calls-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: text-calls
    pattern-sanitizers:
      - use: sanitizers
      - pattern-regex: '[\w.]+\.Replace\("\x27", "\x27\x27"\)'
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!Sql|\.Query(?![\[.])|\.Execute|CreateCommand).)*+.+
          - pattern: $RUN($SQL, ...)
          - metavariable-regex:
              metavariable: $RUN
              regex: |-
                (?xs) .* (
                    \.(FromSqlRaw|ExecuteSqlRaw|SqlQueryRaw|ExecuteSqlCommand)     # Entity Framework
                  | (?i:conn|con|connection|cnn|db|database|dataSource)(\(\))?\s*  # Dapper and Npgsql
                    \.(Query\w*|Execute(Scalar|Reader)?|CreateCommand)
                ) (Async)?(<.*)?$
          - focus-metavariable: $SQL
      # ADO.NET, as text because a pattern misses a constructor that has an initialiser.
      - pattern-regex: |-
          (?x) (
              \bCommandText[ ]\+?= | \bnew[ ]CommandDefinition\(
            | \bnew[ ](?i:\w*Sql(ite)?|Oracle|OleDb|Odbc)(Command|DataAdapter)\(
          ) \s* \K ("(?:\\.|[^"\\])*+" | (\((?:[^()]++|(?-1))*\)) | [^,;()"}])++

  - id: csharp-quoted-sql-argument
    languages: [csharp]
    severity: WARNING
    message: A method's argument is pasted between quotes in an SQL statement.
    metadata:
      cwe: CWE-89
      confidence: LOW
      fix: Keep the statement constant and pass the argument as a parameter.
    paths: {use: outside-tests}
    patterns:
      # In a handler, the blocking rule speaks.
      - pattern-regex: (?s)\A(?:(?!Controller|PageModel|McpServerTool|\.Map(Get|Post)|Migration).)*+\z
      - pattern-regex: |-
          (?xs) \bpublic[ ][^(){};=]+\( [^)]*? \bstring\??[ ](\w+)\b [^)]*\)
          (?:(?!\b(public|private)[ ]|\b\1[ ]=[ ]|Contains\(|Interpolated|FromSql\(|ExecuteSql(Async)?\().)*?
          \b(WHERE|AND|OR|SET)[ ][^\n]*? (=|LIKE)[ ]?'%? \K(\{\1\}|"[ ]\+[ ]\1\b(?!\.))
      - use: outside-comments
