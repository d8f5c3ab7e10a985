shared:
  # The statement that $RUN is given, alone or at the head of a list of values.
  first-argument:
    pattern-either:
      - pattern: $RUN([$SQL, ...], ...)
      - patterns:
          - pattern: $RUN($SQL, ...)
          - metavariable-regex: {metavariable: $SQL, regex: '(?![\[{*:]|\w+:[ ]|"[\w.]+":|.*=>|Arel|Sequel)'}

rules:
  - id: ruby-sql-injection
    languages: [ruby]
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
      # A condition may be a hash or a list of values, so only data in a string that reads like SQL counts.
      - label: SQL
        requires: __SOURCE__
        pattern-regex: |-
          (?xi)
            " (?=(\#\{[^}\n]*\}|[^"\n])*? ([ ][=<>]|[=<>][ '\#]|\b(i?like|in|is|between|select|where)[ ]))
            (\#\{[^}\n]*\}|[^"\n])*+ " ([ ][+%][ ][^,\n]+)?
          | '[^'\n]*[ ]([=<>]|i?like)[ ]'[ ]\+[ ][^,\n]+
          | <<[~-]?SQL
    pattern-propagators:
      - use: text-calls
    pattern-sanitizers:
      - use: sanitizers
      # The keys of parameters that were picked by name.
      - pattern-regex: \b(\w+)[ ]=[ ].*\.(slice|permit|expect|select)\b(?s:.{0,600}?)\K\b\1\.(keys|map[ ]\{.*?[ ]\})
      # A symbol is quoted as a name, and a hash holds values.
      - pattern-regex: '[@\w]+(\[[^\]\n]*\])*\.to_sym\b|=[ ]\K\{[^{}\n]*\}'
      - pattern-regex: |-
          [@\w]+(\[[^\]\n]*\])*\.gsub\(["/]'["/],[ ]"''"\)
    pattern-sinks:
      - requires: SQL
        patterns:
          - pattern-regex: (?s)\A(?:(?!where|find_by|exists\?|_by[ (]|update_all|having|\.filter\(|client\.).)*+.+
          - use: first-argument
          - metavariable-regex:
              metavariable: $RUN
              regex: |-
                (?xs)
                  (.*\.)? ((re)?where|not|having|filter|find_by!?|exists\?|(delete|destroy)_by|update_all)$
                | .*client\.(query|exec|prepare)$
          - focus-metavariable: $SQL
      - patterns:
          - pattern-regex: (?s)\A(?:(?!exec|sql|select|query|\.lit|DB\b|db\b|order|group|joins|where|prepare).)*+.+
          - use: first-argument
          - metavariable-regex:
              metavariable: $RUN
              regex: |-
                (?xs)
                  (.*\.)? ( (find|count)_by_sql | select_(all|one|rows|values?) | exec_(query|params|update|delete)
                          | get_first_(row|value) | execute_batch | with_sql )$
                | (Arel\.sql|Sequel\.lit)$
                | (.*[.@$_])? (?i:db|database|conn|connection|pg|mysql)
                  (\.(execute|exec|query|prepare|run|fetch)|(?<=DB|db)\[)$
                | [@A-Za-z].*\. ((re)?order|group|joins|select)$                     # ActiveRecord's clauses
          - focus-metavariable: $SQL
      - pattern-regex: \.where\(\Kparams\[:\w+\](?=\))

  - id: ruby-quoted-sql-argument
    languages: [ruby]
    severity: WARNING
    message: A method's argument is pasted between quotes in an SQL statement.
    metadata:
      cwe: CWE-89
      confidence: LOW
      fix: Keep the statement constant and pass the argument as a bound parameter.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?xs) \bdef[ ][\w.?!]+\( [^)]*? \b([a-z_]\w*)\b [^)]*\)
          (?:(?!\bdef[ ]|\b\1[ ]=[ ]|include\?).)*?
          (where|find_by_sql|execute|exec|query|SELECT|UPDATE|DELETE) [^\n]*?
          (=|I?LIKE|like)[ ]?'%? \K\#\{\1(\.downcase)?\}
      - use: outside-comments
