rules:
  - id: java-unsafe-deserialization
    languages: [java]
    severity: ERROR
    message: Request data is loaded by a deserialiser that can run code.
    metadata:
      cwe: CWE-502
      confidence: HIGH
      linked: true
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
          - pattern-regex: |-
              (?xs) \A
              (?=(?:(?!ObjectInputFilter|allowTypes).)*+\z)  # the file filters no classes
              (?:(?!
                  ObjectInputStream                          # and names a deserialiser
                | XMLDecoder
                | SerializationUtils
                | fromXML
                | Hessian2?Input
                | readClassAndObject
                | Yaml\(
              ).)*+ .+
          - pattern-either:
              - pattern: new ObjectInputStream($DATA)
              - pattern: new java.io.ObjectInputStream($DATA)
              - pattern: new XMLDecoder($DATA, ...)
              - pattern: SerializationUtils.deserialize($DATA)
              - pattern: $XSTREAM.fromXML($DATA)
              - pattern: new HessianInput($DATA)
              - pattern: new Hessian2Input($DATA)
              - patterns:
                  - pattern-regex: (?s)\A(?:(?!setRegistrationRequired\(false).)*+.+
                  - pattern: $KRYO.readClassAndObject($DATA)
              # Since SnakeYAML 2 a document may name a class only if the tag inspector lets it.
              - patterns:
                  - pattern-regex: (?s)\A(?:(?!setTagInspector\(\w+ -> true|TrustedTagInspector).)*+.+
                  - pattern: (Yaml $YAML).$LOAD($DATA, ...)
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

  - id: java-polymorphic-typing
    languages: [java]
    severity: WARNING
    message: The parser builds whichever class a document names, which can run code.
    metadata:
      cwe: CWE-502
      confidence: MEDIUM
      fix: Name the allowed subtypes, or bind documents to fixed types.
    paths: {use: outside-tests}
    pattern-regex: |-
      (?x) \.enableDefaultTyping\( | \.activateDefaultTyping\(\s*LaissezFaire\w+      # Jackson
      | \.addPermission\(AnyTypePermission\.ANY\) | \.setAutoTypeSupport\(true\)      # XStream, Fastjson
