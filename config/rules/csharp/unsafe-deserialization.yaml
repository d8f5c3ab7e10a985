rules:
  - id: csharp-unsafe-deserialization
    languages: [csharp]
    severity: ERROR
    message: Request data is loaded by a deserialiser that can run code.
    metadata:
      cwe: CWE-502
      confidence: HIGH
      fix: Use System.Text.Json, or leave TypeNameHandling at None.
    mode: taint
    options: {use: known-calls-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: text-calls
      - from: $FROM
        to: $TO
        pattern-either:
          - pattern: $FROM.CopyTo($TO)
          - pattern: $FROM.CopyToAsync($TO)
    pattern-sanitizers:
      - use: sanitizers
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!new[ ]((Binary|Soap|Los|ObjectState)Formatter|NetDataContractSerializer)).)*+.+
          - pattern: $FORMATTER.Deserialize($DATA)
          - metavariable-regex: {metavariable: $FORMATTER, regex: '(?!Json)'}
          - focus-metavariable: $DATA
      - patterns:
          - pattern-regex: (?s)\A(?=(?:(?!TypeNameHandling\.(All|Auto|Objects)).)*+.)(?:(?!SerializationBinder).)*+\z
          - pattern: JsonConvert.$LOAD($DATA, $SETTINGS)
          - metavariable-regex: {metavariable: $LOAD, regex: Deserialize}
          - focus-metavariable: $DATA
