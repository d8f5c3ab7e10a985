shared:
  # Calls that run $SQL.
  sql-sink:
    pattern-either:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!\.(execute|exec_driver_sql|fetch|raw\(|read_sql|sql\()).)*+.+
          - pattern: $DB.$RUN($SQL, ...)
          - metavariable-regex:
              metavariable: $RUN
              regex: |-
                (*NO_JIT)(?x) (
                    execute(many|script|_sql)?  # DB-API and SQLAlchemy
                  | exec_driver_sql
                  | fetch(row|val|_all|_one)?   # asynchronous drivers
                  | raw                         # Django
                  | read_sql(_query)?           # pandas and Spark
                  | sql
                )$
          - metavariable-regex:
              metavariable: $DB
              regex: |-
                (*NO_JIT)(?xis) .* (
                    cur                     # part of a database's usual name
                  | conn?
                  | cnx
                  | db
                  | database
                  | session
                  | engine
                  | pool
                  | sql
                  | objects
                  | spark
                  | \b(cr?|tx|pd|pandas)\b  # or the whole of it
                )
      - pattern: sqlalchemy.text($SQL)
      - pattern: sqlalchemy.sql.text($SQL)
      - pattern: django.db.models.expressions.RawSQL($SQL, ...)
      - pattern: $QUERY.extra(..., where=$SQL, ...)

  # Further doors to raw SQL: other drivers, keyword arguments, and the fragments of query builders.
  raw-sql-sink:
    pattern-either:
      - patterns:
          - pattern-either:
              - pattern: $CALL($SQL, ...)
              - patterns:
                  - pattern: $CALL(..., $KEYWORD=$SQL, ...)
                  - metavariable-regex: {metavariable: $KEYWORD, regex: '(query|sql|statement|operation|raw_query)$'}
          - metavariable-regex:
              metavariable: $CALL
              regex: |-
                (*NO_JIT)(?xs) .* (
                    \.(execute(many|script|_sql|_query\w*|_fetchall|_insert|_raw)?|fetch_(all|one|val)|read_sql\w*)
                  | \b(con|conn|connection|duckdb|ch_client|bq|bq_client)\.(query|sql|run|prepare) | \.query_raw
                  | \b((sa|db|sqlmodel)\.text|literal_column|RawSQL|SQL|[A-Z]\w+\.raw)
                )$
          - pattern-regex: |-
              (?xis) \A (?: \W++ | (?!
                  select\s | insert\s | update\s | delete\s | where\s | order[ ]by  # the file holds SQL
                | sqlalchemy | sqlmodel | peewee | RawSQL
              ) \w++ )*+ .+
          # Where text() is the argument, that is the sink.
          - pattern-not: $CALL(sqlalchemy.text(...), ...)
          - pattern-not-regex: (?i)\b\w*(tool|executor|runner|command|task|job|schema|graph|redis|service)\w*\.execute
      - pattern: sqlmodel.text($SQL)
      - pattern: $QUERY.extra(..., select=$SQL, ...)

  # The keys of a schema's dump, or of a dict that the program fills, are the program's own.
  # Their values could still be pasted in, so this holds only in a function that pastes nothing between quotes.
  fixed-keys:
    patterns:
      - pattern-regex: |-
          (?xm) (?<![\w.]) (?!request\.) [\w.]++ (?<=\.dict|\.model_dump) (\((?:[^()]++|(?-1))*\))
          | ^[ ]*+ \w+ \[ (["']\w+["']|\w+) \] [ ]=[ ] \K (?!.*execute) .*
          | \b\w+[ ]=[ ] \K \{ (?=\s*["']) (?![^{}]*(\*\*|execute)) [^{}]* \}
      - pattern-not-inside:
          pattern-regex: |-
            (?x) \bdef[ ] (?=(?:.*+\n(?![ ]*(?:async[ ])?def[ ]))*? .*? (?:'%?\{|'%s'|'"\s*\+|\{\w+(?:\[|\.get\()))
            (?:.*+\n(?![ ]*(?:async[ ])?def[ ]))*+ .*

  sql-escaped:
    pattern-regex: |-
      (?x) \b (?<!def[ ]) (?: (?=\w*sql) (?:_?(?:escape|quote|saniti[sz]e|clean|safe|secure)\w*|\w+_(?:escape|quote))
                           | escape_(?:string|like\w*) | quote_ident\w* )
      (\((?:[^()]++|(?-1))*\))

  # A query builder binds the values that it is given.
  query-builder:
    patterns:
      - pattern: $BUILDER(...)
      - pattern-not-regex: \b(text|RawSQL|SQL|literal_column|extra|execute)\(
      - metavariable-regex:
          metavariable: $BUILDER
          regex: |-
            (*NO_JIT)(?xs) (.*\.)? (
                select      # statements
              | insert
              | update
              | delete
              | where       # clauses
              | filter
              | filter_by
              | values
              | limit
              | offset
              | order_by
              | bindparams  # binding
              | params
              | Identifier  # psycopg's quoting
              | Literal
              | mogrify
              | (select|insert|update|delete)\(.*\.\w+  # and whatever follows a statement
            )$

rules:
  - id: python-sql-injection
    languages: [python]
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
      - use: sql-escaped
      # A clause is assigned together with its parameters, and semgrep would taint both.
      - pattern-regex: |-
          (?x) \b\w+,[ ]\w*(?:params|args|values|binds)[ ]=[ ] (?:
              \K [\w.]+ (\((?:[^()]++|(?-1))*\))                                       # by a helper
            | (?: f?"[^"\n]*" | f?'[^'\n]*' | \[[^\[\]\n]*\] | \w+ ) ,[ ] \K [\[({].*  # or side by side
          )
      - use: query-builder
      - use: fixed-keys
      # Quotes are doubled.
      - pattern-regex: (?<![\w.])([\w.]|\[[^\]\n]*\])++(?<=\.replace)\(("'", "'{2}"|'"', '"{2}')\)
      # A table's name is looked up in the database's own catalogue.
      - patterns:
          - pattern-regex: (?<=\{|\+ )(?P<NAME>\w+)
          - pattern-inside:
              pattern-regex: (sqlite_master|information_schema).*["'],\s*[(\[](?P<NAME>\w+).*(\n+ .*)+
    pattern-sinks:
      - patterns:
          - patterns:
              - pattern-either:
                  - use: sql-sink
                  - use: raw-sql-sink
              - focus-metavariable: $SQL
          - pattern-regex: |-
              (?xs) ( \.(exec|fetch|raw\(|read_sql|sql\(|extra\(|query_raw) | \b(text|literal_column|RawSQL|SQL)\(
                    | (con|conn|connection|duckdb|client|bq)\.(query|run|prepare)\( ) .*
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
          - pattern-regex: |-
              (?xi)
              (
                  ([=<>]|\blike\s) \s* (\\?['"]%?)?  # after a comparison
                | (\(|,\s*)'                         # or quoted in a list
                | values\s*\(                        # or first in VALUES
              )
              (\{|['"]\s*\+\s*)                      # an f-string's field, or a concatenation
              \K (?!\w*(placeholder|mark))           # unless it is named for placeholders
              [\w.]+ (\([\w.]*\)|\[[^\]\n]*\])?      # the value, with a call or an index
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
      - use: sql-escaped
      - use: lookup-key
      - use: checked
      - use: query-builder
    pattern-sinks:
      - requires: PASTED
        patterns:
          - pattern-regex: |-
              (?xis) \A (?:(?!
                \b(
                    select\s.{1,400}?\bfrom  # the file holds a statement
                  | insert\s+(or[ ]\w+[ ])?into
                  | update\s+\S+\s+set
                  | delete\s+from
                )\s
              ).)*+ .+
          - pattern-regex: |-
              (?xis) \A (?:(?!
                  (?:[=<>(,]|like\s) \s*+ (?:\\?['"]%?)? (?:\{[\w.]|['"]\s*\+)  # and pastes where a value stands
                | \.format\( | [\w"')\]] \s*+ % (?![sd]\b) \s* [\w(\[{]         # or formats
              ).)*+ .+
          - use: sql-sink
          - pattern-not-regex: (?i)["'](pragma|set|alter|create)\s
          - focus-metavariable: $SQL

  - id: python-dynamic-sql
    languages: [python]
    severity: WARNING
    message: A value is pasted between quotes in an SQL statement.
    metadata:
      cwe: CWE-89
      confidence: LOW
      fix: Keep the statement constant and pass values as bound parameters.
    paths:
      exclude: [test, tests, testing, test_*.py, "*_test.py", conftest.py, migrations, alembic]
    mode: taint
    options: {use: known-calls-options}
    pattern-sources:
      - pattern-regex: |-
          (?x) (?: [=<>] | \b(?i:i?like|values[ ]?\() | ', ) [ ]? '%? (?: \{ | "[ ]?\+[ ]? )
          \K (?! [A-Z_]+\b | \w*(?:table|schema|column|date|time|now|escaped|safe) )
          [a-z_][\w.]*+ (?:\[[^\]\n]*\])? (?!\()
      - pattern-regex: |-
          (?x) "[^"\n]* (?:=|\b(?i:like|values[ ]?\()) [ ]? '%* (?:%(?:\(\w+\))?s|\{\w*\}) [^"\n]*"
          (?:[ ]%[ ]|\.format) (?![(]?[A-Z]).*
    pattern-sanitizers:
      - use: after-test
    pattern-sinks:
      - patterns:
          - pattern-regex: |-
              (?xs) \A (?= (?:[^']++|(?!'%*(?:\{|"[ ]?\+|%[s(])).)*+ . )
              (?:\W++|(?!(?i:select[ ].{1,400}?\bfrom|insert[ ]into|update[ ]\w+[ ]set|delete[ ]from)\s)\w++)*+ .+
          - use: sql-sink
          - pattern-not-regex: (?i)["'](pragma|set|alter|create)\s|sqlite_master|information_schema|\bpg_
          - focus-metavariable: $SQL
