shared:
  # Calls that run $SQL.
  sql-sink:
    patterns:
      - pattern-regex: (?s)\A(?:(?!\.\s*(Query(Row)?x?|Exec|Prepare|Raw|Where|Order|Select)(Context)?\((?!\))).)*+.+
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
      - metavariable-regex: {metavariable: $DB, regex: '(?is)(?!\w*ctx$).*(db|tx|conn|pool|database|sql)'}
      - pattern-not-regex: (?i)stmt\.|\.(insert|update|delete)\w*\.Exec\(|NewSelect\((?:.|(?<=\.)\n)*\.\s*Order\(

  # Further calls that run $SQL or take it as a raw fragment.
  raw-fragment:
    patterns:
      - pattern-regex: |-
          (?xs) \A (?:(?!
            \.\s*(
                Query(Row)?x? | (Must)?Exec | Prepare | Named(Exec|Query) | Queue | New(Query|Exp|Raw) | Raw
              | Where | Order | Group(?!\("/) | Having | Joins | Select | Table | Pluck | Expr | Get(?=Context\(ctx)
            )(Context|By|Expr|x|P)?\((?!\)|"\w+"\))
          ).)*+ .+
      - pattern-either:
          # Whatever the receiver is called, the argument shows that it is SQL.
          - patterns:
              - pattern-either:
                  - pattern: $DB.$RUN($SQL, ...)
                  - patterns:
                      - pattern: $DB.$RUN($CONTEXT, $SQL, ...)
                      - metavariable-regex: {metavariable: $CONTEXT, regex: 'ctx$|c$|.*[cC]ontext|&'}
              - metavariable-regex:
                  metavariable: $RUN
                  regex: (Query(Row)?x?|(Must)?Exec|Preparex?|Named(Exec|Query)|Queue|NewQuery|NewRaw|Raw)(Context)?$
              - metavariable-regex:
                  metavariable: $SQL
                  regex: (?is)(fmt\.Sprintf\(\s*)?["`]\s*(select|insert|update|delete|with)\s|sql\w*$
          # Or the text that the variable was given does.
          - pattern-regex: |-
              (?xs) \t(\w++)[ ]:?=[ ](?:fmt\.Sprintf\(\s*)?["`]\s*(?i:select|insert|update|delete)\s (?:(?!\n\}).)*?
              \K \.(?:Query(?:Row)?|Exec)(?:Context)?\((?:ctx,[ ])?(?P<SQL>\1)(?=[,)])
          - pattern: $DB.SelectContext($CONTEXT, $TARGET, $SQL, ...)
          - pattern: $DB.GetContext($CONTEXT, $TARGET, $SQL, ...)
          - patterns:
              - pattern: $RAW($SQL, ...)
              - metavariable-regex:
                  metavariable: $RAW
                  regex: (sqlx\.In|(gorm|sq|squirrel|sql)\.ExprP?|goqu\.L|dbx\.NewExp|bun\.Safe)$
          # The builders of GORM, bun and squirrel. bun quotes what Order, Group and Table are given.
          - patterns:
              - use: builder-call
              - metavariable-regex:
                  metavariable: $RUN
                  regex: ((Order|Group)(By|Expr)?|(Column|Table)Expr|Joins|Table|Select|Pluck)$
              - metavariable-regex:
                  metavariable: $SQL
                  regex: (?s)(?!&|ctx$|\w+\.(Asc|Desc|By|Field)|.*\{|.*[cC]ontext)
              - pattern-not-regex: NewSelect\((?:[^\n]|(?<=\.)\n)*\.\s*(Order|Group|Table)\(
          - patterns:
              - use: builder-call
              - metavariable-regex: {metavariable: $RUN, regex: '(Where(Or)?|Or|Not|Having)$'}
              - metavariable-regex:
                  metavariable: $SQL
                  regex: '["`]|fmt\.|strings\.Join|[^{]*\+|(?i:\w*(where|sql|cond|condition|clause))$'

  builder-call:
    patterns:
      - pattern: $DB.$RUN($SQL, ...)
      # A cheap test first, since each regex is compiled for each candidate.
      - metavariable-regex: {metavariable: $RUN, regex: 'Or|Gro|Col|Tab|Joins|Sel|Plu|Whe|Not|Hav'}
      - metavariable-regex:
          metavariable: $DB
          regex: |-
            (?xis) .*(db|(?<!c)tx|sq|squirrel|psql|database|\bg?orm)\b | (q|qb|\w*query|\w*builder|session|base)\b
            | .*\.(Where\("[^"]*\?|Model\(&)

  # GORM reads a string that is given in place of a primary key as a condition.
  inline-condition:
    pattern-either:
      - pattern-regex: |-
          (?x) \.(First|Last|Take|Find|Delete)\(&[\w.]+(\{\})?,[ ] \K
          (c\.(Params?|Query\w*)|r\.(Path|Form)Value|chi\.URLParam|r\.URL\.Query\(\)\.Get)\([^()]*\) (?=\))
      - patterns:
          - pattern-regex: \.(?:First|Last|Take|Find|Delete)\(&[\w.]+(?:\{\})?, \K(?P<KEY>\w+)(?=\))
          - pattern-inside:
              pattern-regex: |-
                (?xs) \b(?P<KEY>\w*(?i:id)) (?:
                    [ ]string[,)]
                  | [ ]:=[ ](?:c\.(?:Params?|Query(?:Param)?)\(|r\.\w+Value|r\.URL|chi\.|mux\.|\w+\[")
                ) (?:(?!\n\}).)*+

  # A function that is named for quoting SQL. One for LIKE escapes only its wildcards.
  sql-quoted:
    pattern-regex: |-
      (?x) (?<![\w.]) (?:
          (?=[\w.]*?(?i:(?<!un)(?:escape|quote|saniti[sz]e|safe))) (?![\w.]*Like\()
          [\w.]*? (?:(?i:sql)|\bpq\.|\bpgx\.|Ident|Literal) [\w.]*+
        | pgx\.Identifier(?:\{[^{}\n]*\}|\([^()\n]*\))\.Sanitize
      ) (\((?:[^()]++|(?-1))*\))

  sql-sanitizers:
    - use: sanitizers
    - use: sql-quoted
    - use: other-text
    # Quotes are doubled, or GORM quotes the name.
    - pattern-regex: |-
        (?x) strings\.Replace(?:All)?\([^\n]*?,[ ](["`])(['"`])\1,[ ]\1\2\2\1(?:,[ ]-1)?\)
        | clause\.Column\{(?![^{}]*Raw:)[^{}]*\}
    # A builder returns the statement apart from its values.
    - by-side-effect: true
      pattern-regex: \b\w+(?=, \w*(?i:args|params|values|vals|bindings)(?:, \w+)? :?= [\w.]+\()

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
      - use: sql-sanitizers
    pattern-sinks:
      - patterns:
          - pattern-either:
              - use: sql-sink
              - use: raw-fragment
          - focus-metavariable: $SQL
      - use: inline-condition
      # A database's own client runs it.
      - pattern-regex: |-
          (?x) exec\.Command\w*\((?:\w+,[ ])?"(?:psql|mysql)",(?:.*[ ])?[ ]?"-[tA]*[ce]",[ ] \K
          (?:[^(),"`]++|"(?:\\.|[^"\\])*+"|`[^`]*+`|(\((?:[^()]++|(?-1))*\)))++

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
      - use: sql-sanitizers
    pattern-sinks:
      - requires: PASTED
        patterns:
          # Other files have nothing that is PASTED.
          - pattern-regex: (?s)\A(?:(?!(?:[=<>']|(?i:like))\s*%*(?:["`]\s*\+|%[sv])).)*+.+
          - use: sql-sink
          - focus-metavariable: $SQL

  - id: go-dynamic-sql
    languages: [go]
    severity: WARNING
    message: A value is pasted between the quotes of an SQL statement.
    metadata:
      cwe: CWE-89
      confidence: LOW
      fix: Keep the statement constant and pass values as bound parameters.
    paths: {use: outside-tests}
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      # What comes from these is for the rules above.
      - use: request
      - use: argument
      - label: PASTED
        pattern-regex: |-
          (?x) (?:[=(,]|(?i:like))[ ]?'%?["`][ ]?\+[ ]? \K (?&variable)
          | fmt\.Sprintf\(\s*(?=(?:"[^"\n]*|`[^`]*)(?:[=(,]|(?i:like))[ ]?'(?:%%)?%[sv])
            (?:"[^"\n]*"|`[^`]*`),\s* (?:[\w.]+,\s*)* \K (?&variable)
          (?(DEFINE) (?<variable> (?!cfg\.|conf|opts\.)[a-z]\w*+(?:\.\w++|\[\w+\])*+(?!\() ))
    pattern-propagators:
      - use: containers
    pattern-sanitizers:
      - use: harmless-call
      - use: named-cleaner
      - use: sql-quoted
    pattern-sinks:
      - requires: PASTED and not INPUT and not __SOURCE__
        patterns:
          - pattern-regex: (?s)\A(?=.*?'(%*["`] ?\+|%+[sv]))(?!.*?"''").*
          - use: sql-sink
          - focus-metavariable: $SQL
