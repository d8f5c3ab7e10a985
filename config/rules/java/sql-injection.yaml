shared:
  # Calls that run $SQL.
  sql-sink:
    patterns:
      - pattern-regex: (?s)\A(?:(?!Statement|(?i:jdbc)|executeQuery|create\w*Query|prepareCall).)*+.+
      - pattern: $DB.$RUN($SQL, ...)
      - pattern-either:
          - patterns:
              - pattern: $DB.$RUN(...)
              - metavariable-regex:
                  metavariable: $RUN
                  regex: |-
                    (?x) (
                        execute(Query|(Large)?Update)  # JDBC
                      | addBatch
                      | prepare(Statement|Call)
                      | create(Native|SQL)?Query       # JPA and Hibernate
                      | queryFor\w+                    # Spring
                    )$
          - patterns:
              - pattern: $DB.$RUN(...)
              - metavariable-regex: {metavariable: $RUN, regex: '(execute|query|update|batchUpdate|sql)$'}
              - metavariable-regex:
                  metavariable: $DB
                  regex: (?is).*(jdbc\w*|statement(\(\))?|stmt|\bst|\btemplate)$

rules:
  - id: java-sql-injection
    languages: [java]
    severity: ERROR
    message: Request data becomes part of the text of an SQL statement.
    metadata:
      cwe: CWE-89
      confidence: HIGH
      fix: Keep the statement constant and bind values with a PreparedStatement or named parameters.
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

  - id: java-sql-interpolation
    languages: [java]
    severity: ERROR
    message: A method's argument is pasted into an SQL statement as a value.
    metadata:
      cwe: CWE-89
      confidence: MEDIUM
      fix: Keep the statement constant and bind values with a PreparedStatement or named parameters.
    paths: {use: outside-tests}
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: argument
      # Only where a value stands: a table or column name cannot be bound, and is rarely an outsider's.
      - label: PASTED
        requires: INPUT
        pattern-either:
          - pattern-regex: (?i)(([=<>]|\blike\s)\s*('%?)?|(\(|,\s*)')"(\s*\+\s*|\)\s*\.append\()\K\w+
          - patterns:
              - pattern-either:
                  - pattern: String.format($TEXT, ...)
                  - pattern: $TEXT.formatted(...)
              - metavariable-regex:
                  metavariable: $TEXT
                  regex: (?is).*?(([=<>]|\blike\s)\s*('(%%)?)?|\bvalues\s*\([^)]*')%s
    pattern-propagators:
      - use: containers
    pattern-sanitizers:
      - use: sanitizers
    pattern-sinks:
      - requires: PASTED
        patterns:
          - use: sql-sink
          - focus-metavariable: $SQL
