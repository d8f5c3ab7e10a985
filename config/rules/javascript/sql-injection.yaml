shared:
  # Calls that run $SQL.
  sql-sink:
    pattern-either:
      - patterns:
          - pattern-regex: |-
              (?xis) \A (?:(?!
                \b(
                    select\s.{1,400}?\bfrom  # the file holds a statement
                  | insert\s+into
                  | update\s.{1,80}?\bset
                  | delete\s+from
                  | drop\s+table
                )\s
                | raw(unsafe)?\(             # or gives text to a query builder
                | \.where\(\s*[`'"]
              ).)*+ .+
          - pattern: $RUN($SQL, ...)
          - metavariable-regex:
              metavariable: $RUN
              regex: |-
                (?xs) (
                    (.*\.)?(query|execute)                # most drivers
                  | .*\. (
                      prepare                             # drivers and query builders
                    | raw
                    | \w+Raw(?<!\$queryRaw|\$executeRaw)  # but Prisma's tagged templates bind
                    | \$\w+RawUnsafe
                    | unsafe
                    | literal
                    | (and|or)Where
                  )
                  | .*(db|DB|[dD]atabase|conn\w*)\. (     # common names, only on a database
                      all
                    | get
                    | run
                    | each
                    | exec
                    | any
                    | one
                    | none
                    | many
                    | oneOrNone
                  )
                )$
          - pattern-not-regex: \.(query|execute)\(\s*\{\s*(query|variables)\b

  # Calls whose result is safe in a statement.
  sql-safe-call:
    patterns:
      - pattern: $CALL(...)
      - pattern-not-regex: =>|\bfunction\b|\.(query|execute|prepare|raw)\(
      - metavariable-regex:
          metavariable: $CALL
          regex: |-
            (?xs) (
              (.*\.)? (
                  parseInt                                # values of a fixed form
                | parseFloat
                | Number
                | Boolean
                | BigInt
                | toISOString
                | digest
                | sql                                     # tags that bind
                | SQL
                | gql
                | (escape|quote)\w*                       # escaping
              )
              | (mysql\.|SqlString\.)?format              # fills placeholders, with escaping
              | ([A-Z][A-Z\d_]+|\w*[mM]ap)\.get           # a table's entry
              | Math\.\w+                                 # arithmetic
            )$

  # Bound values travel beside the text in {text, values}; placeholders are made by mapping over them.
  bound-values:
    pattern-regex: |-
      (?x)
        \b(params|values|binds)\s*[}\]][ ]=[ ] \K[\w.]+\([^\n]*       # a helper that returns a clause and its values
      | \b(values|args|replacements|bind):[^\n]*                      # the values beside the text
      | [\w.]+\.map\(\([\w, ]*\)[ ]?=>[ ]?(['"]\(?\?|`\(?\$\$)[^\n]*  # a placeholder for each value

rules:
  - id: javascript-sql-injection
    languages: [javascript, typescript]
    severity: ERROR
    message: Request data becomes part of the text of an SQL statement.
    metadata:
      cwe: CWE-89
      confidence: HIGH
      linked: true
      fix: Keep the statement constant and pass values as bound parameters.
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - label: INPUT
        pattern-either: {use: request}
      - use: pasted-request
    pattern-propagators:
      - use: containers
    pattern-sanitizers:
      - use: converted
      - use: checked
      - use: named-check
      - use: named-cleaner
      - use: sql-safe-call
      - use: bound-values
    pattern-sinks:
      - requires: PASTED
        patterns:
          - use: sql-sink
          - focus-metavariable: $SQL
      - requires: INPUT
        patterns:
          - pattern: $DB.query($SQL, ...)
          - metavariable-regex: {metavariable: $DB, regex: '(db|pool|conn(ection)?|sequelize)$'}
          - metavariable-regex: {metavariable: $SQL, regex: 'req\.\w+\.\w+$|(sql|statement)$'}
          - focus-metavariable: $SQL

  - id: javascript-sql-interpolation
    languages: [javascript, typescript]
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
      - use: program-input
      - use: argument
      # Only where a value stands: a table or column name cannot be bound, and is rarely an outsider's.
      - label: PASTED
        requires: INPUT
        pattern-regex: |-
          (?xi)
          (
              ([=<>]|\blike\s) \s* (\\?['"]%?)?  # after a comparison
            | (\(|,\s*)'                         # or quoted in a list
            | values\s*\(                        # or first in VALUES
          )
          (\$\{|['"]\s*\+\s*)                    # a template's field, or a concatenation
          \K (?!\w*(placeholder|mark))           # unless it is named for placeholders
          [\w.]+                                 # the value
    pattern-sanitizers:
      - use: converted
      - use: checked
      - use: named-check
      - use: named-cleaner
      - use: sql-safe-call
      - use: bound-values
    pattern-sinks:
      - requires: PASTED
        patterns:
          - use: sql-sink
          - focus-metavariable: $SQL
