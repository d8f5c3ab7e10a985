rules:
  - id: ruby-unsafe-deserialization
    languages: [ruby]
    severity: ERROR
    message: Request data is loaded by a deserialiser that can run code.
    metadata:
      cwe: CWE-502
      confidence: HIGH
      fix: Use JSON.parse or YAML.safe_load.
    mode: taint
    options: {use: known-calls-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: text-calls
    pattern-sanitizers:
      - use: converted
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!Marshal\.|unsafe_load|load_stream|object_load).)*+.+
          - pattern: $LOAD($DATA, ...)
          - metavariable-regex:
              metavariable: $LOAD
              regex: (Marshal\.(load|restore)|(YAML|Psych)\.(unsafe_load|load_stream)|Oj\.object_load)$
          - focus-metavariable: $DATA
