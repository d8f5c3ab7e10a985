rules:
  - id: java-ldap-injection
    languages: [java]
    severity: ERROR
    message: Request data becomes part of an LDAP filter.
    metadata:
      cwe: CWE-90
      confidence: HIGH
      linked: true
      fix: Write {0} in the filter and pass the value in the filter arguments.
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: containers
    pattern-sanitizers:
      - use: sanitizers
      # Filter objects escape their values.
      - pattern-regex: \b(?:new (?:Equals|Like|WhitespaceWildcards)Filter|Filter\.(?:create\w+Filter|encode\w*))\(.*\)
      - pattern: $TEXT.replace("(", ...)
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!DirContext|Ldap(Context|Template|Query)|LDAPConnection).)*+.+
          - pattern-either:
              - pattern: $DIRECTORY.search($BASE, $FILTER, ...)
              - pattern: $DIRECTORY.searchForObject($BASE, $FILTER, ...)
              - pattern: (LdapTemplate $DIRECTORY).authenticate($BASE, $FILTER, $PASSWORD)
              - pattern: (LDAPConnection $DIRECTORY).search($BASE, $SCOPE, $FILTER, ...)
              - pattern: query(). ... .filter($FILTER)
              - pattern: LdapQueryBuilder.query(). ... .filter($FILTER)
          - focus-metavariable: $FILTER
