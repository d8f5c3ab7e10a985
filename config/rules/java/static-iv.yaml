rules:
  - id: java-static-iv
    languages: [java]
    severity: WARNING
    message: A cipher's initialisation vector is the same for every message.
    metadata:
      cwe: CWE-329
      confidence: MEDIUM
      fix: Fill a fresh vector from SecureRandom for each message, and send it along.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: (?s)\A(?=(?:(?!ENCRYPT_MODE).)*+.)(?:(?!nextBytes|generateSeed).)*+\z
      - pattern-regex: |-
          (?x) (?:IvParameterSpec\(|GCMParameterSpec\(\w+,) \s* (?:new[ ]byte\[ | "[^"]+" | [A-Z_]{2,}\b)
      - use: outside-comments
