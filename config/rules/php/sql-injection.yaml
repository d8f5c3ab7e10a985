rules:
  - id: php-sql-injection
    languages: [php]
    severity: ERROR
    message: Request data becomes part of the text of an SQL statement.
    metadata:
      cwe: CWE-89
      confidence: HIGH
      fix: Keep the statement constant and pass values as bound parameters.
    mode: taint
    options: {use: known-calls-options}
    pattern-sources:
      - use: request
      - use: request-words
      # Escaping protects a value only between quotes.
      - pattern-regex: |-
          (?xsi) (\$\w+) \s*= (?=[^;]*\$_(GET|POST|REQUEST|COOKIE)\b) (?![^;]*(\(int\)|intval|absint))
          (?:[^;]*;\s*\1\s*=){0,2}? [^;]*? (escape_string|addslashes|esc_sql)\( [^;]*;
          (?:(?!\1\s*=[^=]|\bfunction\b).){0,1000}?
          \b( (where|and|or|set)\s+[\w.`]+\s*[=<>]+ | order\s+by | limit ) [ ]* ("\s*\.\s*|\{)? \K\1\b
    pattern-propagators:
      - use: text-calls
      - by-side-effect: false
        from: $FROM
        to: $TO
        patterns:
          - pattern: $TO(..., $FROM, ...)
          - metavariable-regex: {metavariable: $TO, regex: '\\?(strip_tags|sanitize_text(area)?_field)$'}
    pattern-sanitizers:
      - use: sanitizers
      - pattern: str_replace("'", ...)
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?![qQ]uery|prepare|exec|Raw\(|DB::|wpdb|[wW]here\(|fetch|->(add)?[oO]rderBy).)*+.+
          - pattern-either:
              - patterns:
                  - pattern: $RUN($SQL, ...)
                  - metavariable-regex:
                      metavariable: $RUN
                      regex: |-
                        (?xs)
                          \\?(mysql_query|pg_query)$
                        | .*(->|::) (
                              (select|where|orWhere|having|orHaving|orderBy|groupBy|from)Raw  # Laravel
                            | create(Native)?Query | execute(Query|Statement|Update)          # Doctrine
                            | fetch(All)?(Associative|Numeric) | fetchOne
                            | (multi|real|execute)_query | querySingle                        # mysqli and SQLite3
                          )$
                        | (.*\\)?DB::(connection\(.*\)->)?
                          (raw|select|selectOne|scalar|statement|unprepared|insert|update|delete)$
                        | .*(?i:pdo|db|dbh|conn|con|connection|mysqli|database|sqlite|link)(\(\))?
                          ->(query|exec|prepare|get_(results|row|var|col))$
              - patterns:
                  - pattern: $RUN($LINK, $SQL, ...)
                  - metavariable-regex:
                      metavariable: $RUN
                      regex: |-
                        \\?(mysqli_((multi_|real_|execute_)?query|prepare)|pg_query|sqlsrv_query|oci_parse|odbc_exec)$
              # Doctrine's builder takes SQL where Laravel's takes a column, which it quotes.
              - patterns:
                  - pattern-regex: (?s)\A(?:(?![cC]reateQueryBuilder).)*+.+
                  - pattern: $RUN($SQL, ...)
                  - metavariable-regex:
                      metavariable: $RUN
                      regex: |-
                        (?s).*->((and|or)?[wW]here|(and|or)?[hH]aving|(add)?[oO]rderBy)$
          - focus-metavariable: $SQL

  - id: php-quoted-sql-argument
    languages: [php]
    severity: WARNING
    message: A function's argument is pasted between quotes in an SQL statement.
    metadata:
      cwe: CWE-89
      confidence: LOW
      fix: Keep the statement constant and pass the argument as a bound parameter.
    paths: {use: outside-tests}
    patterns:
      # In a handler, the blocking rule speaks.
      - pattern-regex: (?s)\A(?:(?!\$request\b|\#\[Route|Migration).)*+\z
      - pattern-regex: |-
          (?xs) \bfunction[ ]\w+\( [^)]*? (?<!int[ ])(\$\w+)\b [^)]*\)
          (?:(?!\bfunction[ ]|\1\s*=[^=]|in_array|preg_match).)*?
          \b(WHERE|AND|OR|SET)[ ][^\n]*? (=|LIKE)[ ]?'%? \K(\{?\1\}?%?'|"[ ]?\.[ ]?\1[ ]?\.)
      - use: outside-comments
