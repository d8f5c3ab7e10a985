rules:
  - id: java-unsafe-deserialization
    languages: [java]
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
    pattern-sinks:
      - patterns:
          - pattern-regex: |-
              (?xs) \A
              (?=(?:(?!ObjectInputFilter|allowTypes).)*+\z)  # the file filters no classes
              (?:(?!
                  ObjectInputStream                          # and names a deserialiser
                | XMLDecoder
                | SerializationUtils
                | fromXML
              ).)*+ .+
          - pattern-either:
              - pattern: new ObjectInputStream($DATA)
              - pattern: new java.io.ObjectInputStream($DATA)
              - pattern: new XMLDecoder($DATA, ...)
              - pattern: SerializationUtils.deserialize($DATA)
              - pattern: $XSTREAM.fromXML($DATA)
          - focus-metavariable: $DATA

  - id: java-object-stream
    languages: [java]
    severity: WARNING
    message: Java deserialisation with no filter runs whatever code the data's author chose.
    metadata:
      cwe: CWE-502
      confidence: LOW
      fix: Set an ObjectInputFilter that allows only the expected classes, or use JSON.
    patterns:
      - pattern-regex: (?s)\A(?:(?!ObjectInputFilter).)*+\z
      - pattern: new ObjectInputStream(...)
