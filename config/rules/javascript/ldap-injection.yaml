rules:
  - id: javascript-ldap-injection
    languages: [javascript, typescript]
    severity: ERROR
    message: Request data becomes part of an LDAP filter.
    metadata:
      cwe: CWE-90
      confidence: HIGH
      linked: true
      fix: Build the filter from filter objects such as EqualityFilter, or escape each value.
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
      - use: pasted-request
    pattern-sanitizers:
      - use: harmless-call
      - use: named-cleaner
      - pattern-regex: |-
          (?xi) (?<![\w.])(?=[\w.]*(?:escape|quote|saniti|clean|safe))[\w.]*(?:ldap)[\w.]*
          (\((?:(?!=>|\bfunction\b)[^()]|(?-1))*+\))
      - use: converted
      - use: library-result
      - use: checked
    pattern-sinks:
      - requires: PASTED
        patterns:
          - pattern-regex: (?is)\A(?:(?!ldap).)*+.+
          - pattern: $CLIENT.search($BASE, $OPTIONS, ...)
          - focus-metavariable: $OPTIONS
