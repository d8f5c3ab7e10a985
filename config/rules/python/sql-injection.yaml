shared:
  # Calls that run $SQL.
  sql-sink:
    pattern-either:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!\.(execute|exec_driver_sql|fetch|raw\(|read_sql|sql\()).)*+.+
          - pattern: $DB.$RUN($SQL, ...)
          - metavariable-regex:
              metavariable: $RUN
              regex: (execute(many|script|_sql)?|exec_driver_sql|fetch(row|val|_all|_one)?|raw|read_sql(_query)?|sql)$
          - metavariable-regex:
              metavariable: $DB
              regex: (?is).*(cur|conn?|cnx|db|database|session|engine|pool|sql|objects|spark|\b(cr?|tx|pd|pandas)\b)
      - pattern: sqlalchemy.text($SQL)
      - pattern: sqlalchemy.sql.text($SQL)
      - pattern: django.db.models.expressions.RawSQL($SQL, ...)
      - pattern: $QUERY.extra(..., where=$SQL, ...)

  # A query builder binds the values that it is given.
  query-builder:
    patterns:
      - pattern: $BUILDER(...)
      - pattern-not-regex: \b(text|RawSQL|extra|execute)\(
      - metavariable-regex:
          metavariable: $BUILDER
          regex: (?s)(.*\.)?(select|insert|update|delete|where|filter|filter_by|values|limit|offset|order_by|bindparams|params|Identifier|Literal|mogrify)$

rules:
  - id: python-sql-injection
    languages: [python]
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
      # A helper that returns a clause together with its parameters.
      - pattern-regex: \b\w+, \w*(params|args|values|binds) = \K[\w.]+(\((?:[^()]++|(?-1))*\))
      - use: query-builder
    pattern-sinks:
      - patterns:
          - use: sql-sink
          - focus-metavariable: $SQL

  - id: python-sql-interpolation
    languages: [python]
    severity: ERROR
    message: A function's argument or the program's input is pasted into an SQL statement as a value.
    metadata:
      cwe: CWE-89
      confidence: MEDIUM
      fix: Keep the statement constant and pass values as bound parameters.
    paths: {use: outside-tests-and-setup}
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: program-input
      - use: argument
      # Only where a value stands: a table or column name cannot be bound, and is rarely an outsider's.
      - label: PASTED
        requires: INPUT
        pattern-either:
          - pattern-regex: (?i)(([=<>]|\blike\s)\s*(\\?['"]%?)?|(\(|,\s*)'|values\s*\()(\{|['"]\s*\+\s*)\K(?!\w*(placeholder|mark))[\w.]+(\([\w.]*\)|\[[^\]\n]*\])?
          - patterns:
              - pattern: $TEXT % $VALUES
              - metavariable-regex:
                  metavariable: $TEXT
                  constant-propagation: true
                  regex: (?is).*?(([=<>]|\blike\s)\s*(\\?['"](%%)?)?|\bvalues\s*\([^)]*')%[sr]
          - patterns:
              - pattern: $TEXT.format(...)
              - metavariable-regex:
                  metavariable: $TEXT
                  constant-propagation: true
                  regex: (?is).*?(([=<>]|\blike\s)\s*(\\?['"]%?)?|\bvalues\s*\([^)]*')\{
    pattern-sanitizers:
      - use: harmless-call
      - use: lookup-key
      - use: checked
      - use: query-builder
    pattern-sinks:
      - requires: PASTED
        patterns:
          - pattern-regex: (?is)\A(?:(?!\b(select\s.{1,400}?\bfrom|insert\s+(or \w+ )?into|update\s+\S+\s+set|delete\s+from)\s).)*+.+
          - use: sql-sink
          - pattern-not-regex: (?i)["'](pragma|set|alter|create)\s
          - focus-metavariable: $SQL
