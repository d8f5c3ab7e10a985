rules:
  - id: go-mass-assignment
    languages: [go]
    severity: WARNING
    message: The whole request body is saved, so the caller can set any field.
    metadata:
      cwe: CWE-915
      confidence: MEDIUM
      fix: Decode into a type that has only the fields that the caller may set.
    paths: {use: outside-tests}
    patterns:
      - pattern-either:
          # A map takes any key.
          - pattern-regex: |-
              (?xs) \b(\w+)[ ](?::=[ ](?:make\()?)?(?:map\[string\](?:any|interface)|bson\.M)
              (?:(?!\n\}).)*? (?:Bind\w*|Decode|BodyParser)\(&\1\)
              (?:(?!\n\}|range[ ]\1|delete\(\1).)*? \K (?:\.Updates\(|\.UpdateColumns\(|"\$set":[ ])&?\1\b
          # A record has a field that gives rights, and nothing sets that afterwards.
          - pattern-regex: |-
              (?xs) type[ ](\w+)[ ]struct[ ]\{[^}]*?\n\s+(Role|IsAdmin|Admin|IsStaff|Permissions|Balance|Credits)[ ]
              (?![^\n]*json:"-")
              .*? (?|var[ ](\w+)[ ]\1\b|\b(\w+)[ ]:=[ ](?:new\(|&)?\1[{)])
              (?:(?!\n\}).)*? (?:Bind\w*|Decode|BodyParser)\(&?\3\)
              (?:(?!\n\}|\3\.\2[ ]=[ ]|\.Select\(|\.Omit\().)*?
              \K \.(?:Create|Save|Updates|InsertOne)\((?:\w+,[ ])?&?\3\)
      - pattern-not-inside: {use: comment}
