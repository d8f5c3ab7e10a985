rules:
  - id: javascript-unsafe-deserialization
    languages: [javascript, typescript]
    severity: ERROR
    message: Request data is loaded by a deserialiser that can run code.
    metadata:
      cwe: CWE-502
      confidence: HIGH
      linked: true
      fix: Use JSON.parse() for data from outside.
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: containers
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!node-serialize|serialize-to-js|funcster|cryo|serialize\.unserialize).)*+.+
          - pattern: $LOAD($DATA, ...)
          - metavariable-regex:
              metavariable: $LOAD
              regex: (.*\.)?(unserialize|deserialize|deepDeserialize)$|[cC]ryo\.parse$
          - focus-metavariable: $DATA
