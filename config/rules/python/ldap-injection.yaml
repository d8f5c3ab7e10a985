rules:
  - id: python-ldap-injection
    languages: [python]
    severity: ERROR
    message: Request data becomes part of an LDAP filter.
    metadata:
      cwe: CWE-90
      confidence: HIGH
      fix: Wrap each value in escape_filter_chars().
      linked: true
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
    pattern-sanitizers:
      - use: harmless-call
      - pattern-regex: |-
          (?x) \b (?<!def[ ])
          (?: (?=\w*ldap) (?:_?(?:escape|quote|saniti[sz]e|clean|safe|secure)\w*|\w+_(?:escape|quote))
            | escape_(?:filter|r?dn)\w* )
          (\((?:[^()]++|(?-1))*\))
      - use: converted
      - use: lookup-key
      - use: after-test
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!ldap).)*+.+
          - pattern-either:
              - pattern: $LDAP.search_s($BASE, $SCOPE, $FILTER, ...)
              - pattern: $LDAP.search_ext_s($BASE, $SCOPE, $FILTER, ...)
              - pattern: $LDAP.search($BASE, $FILTER, ...)
              - pattern: $LDAP.search(..., search_filter=$FILTER, ...)
              - pattern: $LDAP.$SEARCH(..., filterstr=$FILTER, ...)
              - pattern: $LDAP.search_st($BASE, $SCOPE, $FILTER, ...)
              - pattern: $LDAP.search_s($FILTER, ...)
          - pattern-not: re.search(...)
          - focus-metavariable: $FILTER
