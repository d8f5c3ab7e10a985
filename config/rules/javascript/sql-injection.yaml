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
                  | (drop|alter|create)\s+table
                )\s
                | raw(unsafe)?\(\s*+         # or gives a query builder text that is no constant
                  (?!('[^']*'|"[^"]*"|`[^`$]*`)\s*[,)])
                | where\(\s*(`[^`]*\$\{|('[^']*'|"[^"]*")\s*\+)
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
                  | .*([dD][bB]|[dD]atabase|conn\w*|sqlite)(\(\))?\. (  # common names, only on a database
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
          - pattern-not-regex: \.(query|execute)\(\s*(\{\s*(query|variables)\b|new\b|(\{[^{}`]*)?\bsql[`<])

  # What clears a value for a statement.
  sql-sanitizers:
    - use: checks
    - use: imported-schema
    - use: declared-cleaner
    - use: library-result
    - use: sql-safe-text
    - use: fixed-keys

  sql-safe-text:
    pattern-regex: |-
      (?x)
        (?<![\w$.]) (?:
            (?:[\w$]+\.)* (?: parseInt | parseFloat | Number | Boolean | BigInt )
          | (?![\w$.]*(?i:html|xml|attr|shell|regex|ldap|xpath|csv)|(?:_|lodash|he|validator)\.)  # for no other place
            (?:[\w$]+\.)* (?: (?:escape|quote)\w* | esc )
          | (?=[\w$.]*(?i:sql)) (?:[\w$]+\.)* (?: (?:saniti[sz]e|clean|safe)\w* | \w+(?:Escape|Quote) )
          | (?:mysql\.|SqlString\.|connection\.|pool\.|db\.)?format | pgFormat  # fills placeholders, with escaping
          | (?:format|pgFormat)\.(?:ident|literal) | (?:pgp\.)?as\.(?:name|text|value|csv|number|format)
          | (?:_\.)?pick(?=\([\w.]+,[ ](?:\[['"]|['"A-Z])[^\n]*(?s:.{0,400}?)Object\.keys(?!(?s:.{0,200}?)'\$\{))
          | (?:[A-Z][A-Z\d_]+|\w*(?:[mM]ap|[sS]essions|[tT]okens|[cC]olumns))\.get | Math\.\w+
          | (?:bcrypt\w*|argon2)\.hash\w* | hash\w*
        ) (\((?:(?!=>|\bfunction\b|\.(?:query|execute|prepare|raw)\()[^()]|(?-1))*+\))
      | \b(?:\w+\.)?(?:sql|SQL|gql)(?:<[^`]*>)?                                 # tags that bind
        (`(?:(?!\.(?:raw|unsafe)\()[^`$]|\$(?:\{(?:(?!\.(?:raw|unsafe)\()[^`{}]|(?-1))*\})?)*+`)
      | (?<![\w.])(?:[\w.]+|String\([\w.]+\))\.replace(?:All)?\((?:/['"]/g|"'"|'"'),\s*.(?:''|"").\)  # quotes doubled
      | \$\$\{\K\w+\.push(?1)                                                   # a placeholder's number
      | \b(?:params|values|binds)\s*[}\]][ ]=[ ] \K[\w.]+\([^\n]*               # a helper's clause and its values
      | \b(?:values|args|replacements|bind):[^\n]*                              # the values beside the text
      | (?<![\w.])[\w.]+\.map\(\([\w, ]*\)[ ]?=>[ ]?(?:['"]\(?\?|`\(?\$\$)[^\n]*  # a placeholder for each value
      | (?<![\w.])[\w.]+\.map(?=\([^`'"]*?\{(?:[^{}]|\$\{[^{}]*\})*?\breturn[ ](?:['"]\(?\?|`\(?\$\$))
        (\((?:[^()]++|(?-1))*+\))
      | \.(?:query|execute|get|all|run)\(\s*(?:\w+|'[^']*'|"[^"]*"|`[^`$]*(?:\$\d[^`$]*)*`),\s*
        \K(?:\[[^\]]*\]|[\w.]++(?!\s*[(=]))
      | \.prepare(?1)\s*\.(?:get|all|run|bind)\K(?1)
      | \bawait[ ]\K[\w.]+\.(?:find\w*|get\w+By\w+)\([^()]*\)                   # a stored record

  # The keys of an object that the code wrote out.
  fixed-keys:
    patterns:
      - semgrep-internal-pattern-anywhere:
          pattern-regex: \b(?P<OBJECT>\w+)(?::[ ][^=\n]+)?[ ]=[ ]\{(?![^{}]*\.\.\.)
      - pattern-regex: \bObject\.(?:keys|entries(?![^;]*'\$\{))\((?P<OBJECT>\w+)\)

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
      - use: request
      - use: pasted-request
      # A statement that is joined from a list, or whose blanks are filled in.
      - label: PASTED
        requires: __SOURCE__
        pattern-regex: \[\s*['"`](?:SELECT|UPDATE|DELETE) [^\]]*\]\.join\(.*?\)|\butil\.format\(.*|['"`]\.replace\(.*
    pattern-propagators:
      - use: containers
    pattern-sanitizers:
      - use: sql-sanitizers
    pattern-sinks:
      - requires: PASTED
        patterns:
          - use: sql-sink
          - focus-metavariable: $SQL
      - requires: PASTED
        patterns:
          - pattern-regex: |-
              (?xs) \A (?:(?!
                createQueryBuilder\( | (?<![\w.])literal\( | [`'"]\s*(SELECT|INSERT|UPDATE|DELETE|MATCH)\s
              ).)*+ .+
          - pattern-either:
              # TypeORM's builder takes SQL text.
              - patterns:
                  - pattern-regex: (?s)\A(?:(?!createQueryBuilder\().)*+.+
                  - pattern: $RUN($SQL, ...)
                  - metavariable-regex: {metavariable: $RUN, regex: '(?s).*\.(where|having|(add)?[oO]rderBy|groupBy)$'}
                  - metavariable-regex: {metavariable: $SQL, regex: '[`''"]'}
              - pattern: literal($SQL)
              - pattern: session.run($SQL, ...)
              # A driver's methods, promisified or imported.
              - patterns:
                  - pattern-regex: (?s)\A(?:(?!(db(All|Get|Run)|Async|Query|Sql|(?<![\w.])(all|run|get))[(<]).)*+.+
                  - pattern: $RUN($SQL, ...)
                  - metavariable-regex:
                      metavariable: $RUN
                      regex: (.*\.)?(db(All|Get|Run|Query)|(all|get|run|query|execute)(Async|Query|Sql))$|(all|run|get)$
                  - metavariable-regex:
                      metavariable: $SQL
                      regex: '(?i)[`''"]\s*(select|insert|update|delete|with)\s|\w*(sql|query|statement)$'
          - focus-metavariable: $SQL
      # The whole statement, or a whole fragment of one.
      - patterns:
          - pattern-either:
              - patterns:
                  - pattern-regex: |-
                      (?xs) \A (?:(?!
                        \.(query|execute|exec|prepare|all|run)\(
                        \s*(\w+\.\w+\.\w+|(\w+\.)?(sql\w*|statement|text))\s*[,)]
                      ).)*+ .+
                  - pattern: $DB.$RUN($SQL, ...)
                  - metavariable-regex:
                      metavariable: $DB
                      regex: (.*\.)?(db|DB|pool|conn(ection)?|sequelize|client|database|dataSource)$
                  - metavariable-regex: {metavariable: $RUN, regex: '(query|execute|exec|prepare|all|run)$'}
                  - metavariable-regex: {metavariable: $SQL, regex: '\w+\.\w+\.\w+$|(\w+\.)?(sql\w*|statement|text)$'}
              - patterns:
                  - pattern-regex: (?s)\A(?:(?!([rR]aw(Unsafe)?|\.unsafe|ize\.literal)\(\s*[\w.]+\s*[,)]).)*+.+
                  - pattern: $RUN($SQL, ...)
                  - metavariable-regex:
                      metavariable: $RUN
                      regex: |-
                        (?xs) .*(\.\$\w+RawUnsafe|\b(sql|Prisma|knex|db)\.(raw|unsafe)
                        |equelize\.literal|\.(orderBy|where)Raw)$
                  - metavariable-regex: {metavariable: $SQL, regex: '[\w.]+$'}
          - focus-metavariable: $SQL

  - id: javascript-sql-interpolation
    languages: [javascript, typescript]
    severity: ERROR
    message: A function's argument or the program's input is pasted into an SQL statement as a value.
    metadata:
      cwe: CWE-89
      confidence: MEDIUM
      fix: Keep the statement constant and pass values as bound parameters.
    paths: {use: outside-tooling}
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
      - use: sql-sanitizers
      # These statements take no parameters.
      - pattern-regex: '`(?:PRAGMA|SHOW|COMMENT ON|SET|(?:CREATE|ALTER) (?:TABLE|TYPE|INDEX)) [^`]*`'
    pattern-sinks:
      - requires: PASTED
        patterns:
          # For speed: the file pastes something where a value stands.
          - pattern-regex: (?is)\A(?:(?!(([=<>]|\blike\s)\s*(\\?['"]%?)?|(\(|,\s*)'|values\s*\()(\$\{|['"]\s*\+)).)*+.+
          - use: sql-sink
          - focus-metavariable: $SQL
