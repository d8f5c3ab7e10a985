shared:
  # Calls that run $SQL.
  sql-sink:
    patterns:
      - pattern-regex: |-
          (?xs) \A (?:(?!
              \bStatement\b | (?:create|prepare)Statement | (?i:jdbc) | executeQuery | create\w*Query\((?!\))
            | prepareCall | jooq | jdbi | DatabaseClient | sqlRestriction | JpaSort | QueryRunner | SqlClient
            | Panache | QueryWrapper | neo4j
          ).)*+ .+
      - pattern: $DB.$RUN($SQL, ...)
      - pattern-either:
          - patterns:
              - pattern: $DB.$RUN(...)
              - metavariable-regex:
                  metavariable: $RUN
                  regex: |-
                    (?x) (
                        execute(Query|(Large)?Update)                               # JDBC
                      | addBatch
                      | prepare(Statement|Call)
                      | create(Native|SQL|Selection|(Native)?Mutation)?Query        # JPA and Hibernate
                      | sqlRestriction
                      | queryFor\w+                                                 # Spring
                      | resultQuery | createUpdate | preparedQuery                  # jOOQ, Jdbi, Vert.x
                    )$
          - patterns:
              - pattern: $DB.$RUN(...)
              - metavariable-regex: {metavariable: $RUN, regex: '(execute|query|update|batchUpdate|sql)$'}
              - metavariable-regex:
                  metavariable: $DB
                  regex: (?is).*(jdbc\w*|statement(\(\))?|stmt|\bst|\btemplate|(database|db)Client|runner|\bhandle)$
          # On any object, when the text itself shows what it is.
          - patterns:
              - pattern: $DB.$RUN($SQL, ...)
              - metavariable-regex: {metavariable: $RUN, regex: '(execute|query|update|batchUpdate|run)$'}
              - metavariable-regex:
                  metavariable: $SQL
                  regex: (?i)(String\.format\()?"+\s*(select|insert|update|delete|drop|create|match)\s|(sql|cypher)\b
          # MyBatis-Plus and Panache take a part of a statement.
          - patterns:
              - pattern: $DB.$RUN($SQL, ...)
              - metavariable-regex: {metavariable: $RUN, regex: '(last|apply|setSql|list|stream|count)$'}
              - metavariable-regex: {metavariable: $SQL, regex: '(?i)"[^"]*(order by |limit |(=|like) ?''%?)"\s*\+'}
          # jOOQ's builder takes conditions and queries as well as text, so only text that is built there counts.
          - patterns:
              - pattern: $DB.$RUN($SQL, ...)
              - metavariable-regex: {metavariable: $DB, regex: '(?i)(dsl|create|ctx)(Context)?\b|JpaSort$'}
              - metavariable-regex:
                  metavariable: $RUN
                  regex: (fetch\w*|execute|query|where|and|or|having|condition|field|table|sql|unsafe)$
              - metavariable-regex: {metavariable: $SQL, regex: '(?i)"|String\.format|\w*(sql|sort|order|column)\w*$'}

  sql-sanitizers:
    - use: sanitizers
    - pattern: $TEXT.replace("'", "''")
    # An object's id that stands outside quotes is a number. Criteria are objects, whose values are bound.
    - pattern-regex: |-
        (?x)
          (?<!')"\s*\+\s* \K\w+\.(?:get\w*Id|id|\w+Id)\(\)
        | \b(?:cb|\w*[cC]riteriaBuilder|builder|DSL)\.(?:equal|like|val|inline|name|param)(\((?:[^()]++|(?1))*\))

rules:
  - id: java-sql-injection
    languages: [java]
    severity: ERROR
    message: Request data becomes part of the text of an SQL statement.
    metadata:
      cwe: CWE-89
      confidence: HIGH
      linked: true
      fix: Keep the statement constant and bind values with a PreparedStatement or named parameters.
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
      - use: sql-sanitizers
    pattern-sinks:
      - requires: PASTED
        patterns:
          - pattern-regex: (?is)\A(?:(?!%s|(?:[=<>']|like\s|'%)\s*"(?:\s*\+|\)\s*\.append)).)*+.+
          - use: sql-sink
          - focus-metavariable: $SQL

  - id: java-sql-substitution
    languages: [java]
    severity: ERROR
    message: MyBatis pastes a dollar placeholder's text between the quotes of an SQL statement.
    metadata:
      cwe: CWE-89
      confidence: MEDIUM
      fix: Write the placeholder with a hash sign and no quotes, so that its value is bound.
    paths: {use: outside-tests}
    pattern-regex: |-
      (?xm) ^[ \t]* @(?:Select|Insert|Update|Delete)\( (?:[^"()]++|"(?:\\.|[^"\\])*+")*?
      "(?:\\.|[^"\\])*? [\s=(,] \K '%?\$\{[\w.]+\}%?'
