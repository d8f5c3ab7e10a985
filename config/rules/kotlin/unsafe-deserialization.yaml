rules:
  - id: kotlin-unsafe-deserialization
    languages: [kotlin]
    severity: ERROR
    message: Request data is loaded by a deserialiser that can run code.
    metadata:
      cwe: CWE-502
      confidence: HIGH
      fix: Use JSON with fixed types, or set an ObjectInputFilter that allows only the expected classes.
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: lambdas
    pattern-sanitizers:
      - use: look-up
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!ObjectInputStream|XMLDecoder|SerializationUtils).)*+.+
          - pattern: $CALL($DATA, ...)
          - metavariable-regex:
              metavariable: $CALL
              regex: |-
                (?:ObjectInputStream|XMLDecoder|SerializationUtils\.deserialize)$
          - pattern-regex: (?s)\A(?:(?!ObjectInputFilter).)*+\z
          - focus-metavariable: $DATA
