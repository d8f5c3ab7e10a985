rules:
  - id: compose-open-port
    languages: [yaml]
    severity: WARNING
    message: A database or Docker's API is published on every address of the host, past its firewall.
    metadata:
      cwe: CWE-668
      confidence: MEDIUM
      fix: Publish the port on 127.0.0.1 only, or not at all if only other services use it.
    # A developer's stack publishes its database on purpose.
    paths:
      exclude: [test, tests, testdata, e2e, .devcontainer, "*test*.y*ml", "*dev*.y*ml", "*local*.y*ml", "*override*"]
    patterns:
      - use: services
      - pattern-regex: |-
          (?xm) ^[ ]+ (?:-[ ]+|ports:[ ]*\[) ["']? \K (?:
              (?:0\.0\.0\.0:)? \d+:2375
            | 0\.0\.0\.0:\d+:(?:1433|3306|5432|6379|9200|11211|27017)
          ) \b

  - id: compose-no-authentication
    languages: [yaml]
    severity: WARNING
    message: A published database accepts connections with no password.
    metadata:
      cwe: CWE-306
      confidence: MEDIUM
      fix: Set a password from a secret, and publish the port on 127.0.0.1 only.
    paths: {use: outside-tests}
    patterns:
      - use: services
      - pattern-regex: |-
          (?xm) ^[ ]+ (?:-[ ]+)? ["']? \K (?:
              POSTGRES_HOST_AUTH_METHOD[:=][ ]*["']?trust
            | (?:MYSQL_|MARIADB_)?ALLOW_EMPTY_(?:ROOT_)?PASSWORD[:=][ ]*["']?(?:yes|true|1)
          )
      # A service, at the usual indent, that publishes a port on every address.
      - pattern-inside:
          patterns:
            - pattern-regex: (?m)^[ ]{2}[\w.-]+:.*(?=(?:\n[ ]{3}.*)*?\n[ ]+ports:)(?:\n(?:[ ]{3}.*|\r?$))++
            - pattern-not-regex: 127\.0\.0\.1:\d
