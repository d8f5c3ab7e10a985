rules:
  - id: kotlin-ldap-injection
    languages: [kotlin]
    severity: ERROR
    message: Request data becomes part of an LDAP filter.
    metadata:
      cwe: CWE-90
      confidence: HIGH
      fix: Write {0} in the filter and pass the value in the filter arguments.
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: containers
    pattern-sanitizers:
      - use: sanitizers
      - pattern-regex: \b(?:filterEncode|EqualsFilter)\(.*\)
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!DirContext|Ldap(?:Context|Template)).)*+.+
          - pattern: $DIRECTORY.search($BASE, $FILTER, ...)
          - focus-metavariable: $FILTER
