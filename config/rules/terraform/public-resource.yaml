rules:
  - id: terraform-public-bucket
    languages: [terraform]
    severity: WARNING
    message: Anyone on the internet may read or write this storage.
    metadata:
      cwe: CWE-732
      confidence: MEDIUM
      fix: Keep it private, and share objects through signed URLs or a CDN.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?xm) ^[ \t]* \K (?:
              acl \s*=\s* "(?:public-read(?:-write)?|authenticated-read)"      # AWS
            | (?:members?|entity) \s*=\s* (?:\[[^\]]*)? "all(?:Authenticated)?Users"  # Google
            | predefined_acl \s*=\s* "publicRead\w*"
            | container_access_type \s*=\s* "(?:blob|container)"               # Azure
          )
      - pattern-inside:
          patterns:
            - pattern-either:
                - pattern: resource "=~/.*(s3|storage|bucket|bigquery).*/" $NAME { ... }
                - pattern: module $NAME { ... }
            # A web site's files are meant for everyone.
            - metavariable-regex: {metavariable: $NAME, regex: '(?i)(?!.*(site|static|assets|www|cdn))'}

  - id: terraform-public-database
    languages: [terraform]
    severity: WARNING
    message: A database or a snapshot can be reached from the internet.
    metadata:
      cwe: CWE-668
      confidence: HIGH
      fix: Keep it on a private network, and allow only the addresses that need it.
    paths: {use: outside-tests}
    pattern-either:
      - pattern-regex: (?m)^[ \t]*\Kpublicly_accessible\s*=\s*"?true
      - pattern-regex: (?m)^[ \t]*\Kshared_accounts\s*=\s*\["all"\]
      - pattern-regex: (?m)^[ \t]*authorized_networks\s*\{[^}]*?^[ \t]*\Kvalue\s*=\s*"0\.0\.0\.0/0"
      - pattern-regex: (?m)^[ \t]*\Kend_ip(?:_address)?\s*=\s*"255\.255\.255\.255"
