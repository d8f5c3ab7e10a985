rules:
  - id: go-ldap-injection
    languages: [go]
    severity: ERROR
    message: Request data becomes part of an LDAP filter.
    metadata:
      cwe: CWE-90
      confidence: HIGH
      fix: Wrap each value in ldap.EscapeFilter().
      linked: true
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: containers
    pattern-sanitizers:
      - use: main-sanitizers
      - pattern-regex: |-
          (?x) (?<![\w.]) (?=[\w.]*?(?i:(?<!un)(?:escape|quote|saniti[sz]e|safe)))
          [\w.]*?(?i:ldap)[\w.]*+ (\((?:[^()]++|(?-1))*\))
    pattern-sinks:
      - patterns:
          - pattern-either:
              - pattern: ldap.NewSearchRequest(..., $FILTER, $ATTRIBUTES, $CONTROLS)
              - pattern: "ldap.SearchRequest{..., Filter: $FILTER, ...}"
          - focus-metavariable: $FILTER
