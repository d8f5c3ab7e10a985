shared:
  # Calls that run $SQL.
  sql-sink:
    patterns:
      - pattern-regex: (?s)\A(?:(?!\.(Query(Row)?x?|Exec|Prepare|Raw|Where|Order|Select)(Context)?\().)*+.+
      - pattern-either:
          - patterns:
              - pattern: $DB.$RUN($SQL, ...)
              - metavariable-regex: {metavariable: $RUN, regex: '(Query(Row)?x?|(Must)?Exec|Prepare|Raw|Order|Having)$'}
          - patterns:
              - pattern: $DB.$RUN($CONTEXT, $SQL, ...)
              - metavariable-regex: {metavariable: $RUN, regex: '(Query(Row)?x?|Exec|Prepare|Select|Get)(Context)?$'}
              - metavariable-regex: {metavariable: $CONTEXT, regex: 'ctx$|.*[cC]ontext|&'}
              - metavariable-regex: {metavariable: $SQL, regex: '(?!&)'}
              - pattern-not-regex: \.Get\((ctx|[\w.]*[cC]ontext)
          - patterns:
              - pattern: $DB.Where($SQL, ...)
              - metavariable-regex: {metavariable: $SQL, regex: '"|fmt\.|(?i:query|where|sql|statement|cond|clause)$'}
      - metavariable-regex: {metavariable: $DB, regex: '(?is).*(db|tx|conn|pool|database|sql)'}
      - pattern-not-regex: (?i)\bstmt\.

rules:
  - id: go-sql-injection
    languages: [go]
    severity: ERROR
    message: Request data becomes part of the text of an SQL statement.
    metadata:
      cwe: CWE-89
      confidence: HIGH
      fix: Keep the statement constant and pass values as bound parameters.
      linked: true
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
          - use: sql-sink
          - focus-metavariable: $SQL

  - id: go-sql-interpolation
    languages: [go]
    severity: ERROR
    message: A function's argument or the program's input is pasted into an SQL statement as a value.
    metadata:
      cwe: CWE-89
      confidence: MEDIUM
      fix: Keep the statement constant and pass values as bound parameters.
    paths: {use: outside-tests}
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: argument
      # Only where a value stands: a table or column name cannot be bound, and is rarely an outsider's.
      - label: PASTED
        requires: INPUT
        pattern-either:
          - pattern-regex: (?i)(([=<>]|\blike\s)\s*('%?)?|(\(|,\s*)')["`]\s*\+\s*\K[\w.]+
          - patterns:
              - pattern: fmt.Sprintf($TEXT, ...)
              - metavariable-regex:
                  metavariable: $TEXT
                  regex: (?is).*?(([=<>]|\blike\s)\s*('(%%)?)?|\bvalues\s*\([^)]*')%[sv]
    pattern-sanitizers:
      - use: sanitizers
    pattern-sinks:
      - requires: PASTED
        patterns:
          - use: sql-sink
          - focus-metavariable: $SQL
