rules:
  - id: shell-sql-interpolation
    languages: [bash]
    severity: WARNING
    message: The script's argument or input is pasted into an SQL statement.
    metadata:
      cwe: CWE-89
      confidence: MEDIUM
      fix: Pass it as one of the client's variables, such as :'name' with psql -v, or test its form first.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: (?s)\A(?:(?!\b(?:psql|mysql|mariadb|sqlite3|sqlcmd|clickhouse-client)[ ]).)*+.+
      - pattern-either:
          - pattern-regex: (?m)^\S.*?\K\b(?:SELECT|INSERT[ ]INTO|UPDATE|DELETE[ ]FROM)[ ].*'%?\$\{?[1-9].*
          - patterns:
              - patterns:
                  - pattern-regex: \b(?:SELECT|INSERT[ ]INTO|UPDATE|DELETE[ ]FROM|WHERE|VALUES)[ ](?P<SQL>.*\$.*)
                  - metavariable-regex: {metavariable: $SQL, regex: '.*?(?:''%?|=[ ]?)\$\{?(?P<NAME>\w+)'}
              - pattern-inside: {use: input}
      - use: live-code
