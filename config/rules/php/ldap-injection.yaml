rules:
  - id: php-ldap-injection
    languages: [php]
    severity: ERROR
    message: Request data becomes part of an LDAP filter.
    metadata:
      cwe: CWE-90
      confidence: HIGH
      fix: Pass the value through ldap_escape with LDAP_ESCAPE_FILTER.
    mode: taint
    options: {use: known-calls-options}
    pattern-sources:
      - use: request
      - use: request-words
    pattern-propagators:
      - use: text-calls
      - use: escaping-calls
    pattern-sanitizers:
      - use: sanitizers
    pattern-sinks:
      - patterns:
          - pattern-either:
              - pattern: ldap_search($LINK, $BASE, $FILTER, ...)
              - pattern: ldap_list($LINK, $BASE, $FILTER, ...)
              - pattern: ldap_read($LINK, $BASE, $FILTER, ...)
          - focus-metavariable: $FILTER
