rules:
  - id: csharp-mass-assignment
    languages: [csharp]
    severity: WARNING
    message: A request can set fields that should be out of its reach.
    metadata:
      cwe: CWE-915
      confidence: MEDIUM
      fix: Bind a type that holds only the fields that the sender may set.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?xs) [(,][ ]?(\[From(Body|Form)\][ ])? (App(lication)?)?(User|Account)[ ](\w+)\)  # an account is bound whole
          (?:(?!\b(public|private)[ ]|\.Map[A-Z]|\6\.(IsAdmin|Role)[ ]=[ ]).)*?
          \K (\.(Users|Accounts)\.(Add|Update)(Async)?|\.SetValues|\.Entry)\(\6\)
      - pattern-regex: (?s)\A(?:(?!\[Http(Post|Put|Patch)|\.Map(Post|Put|Patch)).)*+.+
      - use: outside-comments
