rules:
  - id: go-nosql-injection
    languages: [go]
    severity: ERROR
    message: Request data can add operators or code to a MongoDB query.
    metadata:
      cwe: CWE-943
      confidence: MEDIUM
      fix: Decode the value into a string, and put it under a fixed key of the filter.
      linked: true
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: containers
    pattern-sanitizers:
      - use: sanitizers
      - pattern-regex: |-
          (?x) (?<![\w.]) (?=[\w.]*?(?i:(?<!un)(?:escape|quote|saniti[sz]e|safe)))
          [\w.]*?(?:(?i:nosql|json)|JS|\bjs)[\w.]*+ (\((?:[^()]++|(?-1))*\))
    pattern-sinks:
      # Code, and a query parsed from text.
      - pattern-regex: |-
          (?x) (?:"\$where"(?::|,[ ]Value:|,)[ ]+|UnmarshalExtJSON\() \K
          (?:[^(),{}"`]++|"(?:\\.|[^"\\])*+"|`[^`]*+`|(\((?:[^()]++|(?-1))*\)))++
      - patterns:
          - pattern-regex: (?s)(mongo-driver|/mgo|\bbson\.).*
          - pattern-either:
              # A decoded map is the filter.
              - pattern-regex: |-
                  (?xs) \b(\w+)[ ](?::=[ ](?:make\()?)?(?:\[\])?(?:map\[string\](?:any|interface)|bson\.[MDA])
                  (?:(?!\n\}).)*? &\1\) (?:(?!\n\}).)*?
                  \.(?:Find\w*|Delete\w+|Update\w+|CountDocuments|Aggregate)\((?:[\w.]+(?:\(\))?,[ ])?(?:bson\.M\()?
                  \K \1(?=[,)])
              # A value of any type stands in it.
              - pattern-regex: |-
                  (?xs) \b(\w+)[ ](?::=[ ](?:make\()?)?(?:map\[string\](?:any|interface)|bson\.M)
                  (?:(?!\n\}).)*? &\1\) (?:(?!\n\}).)*?
                  (?:\.(?:Find\w*|Delete\w+|Update\w+|CountDocuments)\([\w.]+(?:\(\))?,|(?:filter|query)[ ]:=)
                  [ ]bson\.(?:M\{[^{}]*?"[\w.]+":|D\{(?:\s*\{[^{}]*\},)*?\s*\{[^{}]*?"[\w.]+",(?:[ ]Value:)?)[ ]+
                  \K \1\["\w+"\](?=[,}])
              - pattern-regex: |-
                  (?xs) \n\s+([A-Z]\w*)[ ]+(?:any|interface\{\})[ ]+`json .*?
                  (?:\.(?:Find\w*|Delete\w+|Update\w+|CountDocuments)\([\w.]+(?:\(\))?,|(?:filter|query)[ ]:=)
                  [ ](?:bson\.(?:M\{[^{}]*?"[\w.]+":|D\{(?:\s*\{[^{}]*\},)*?\s*\{[^{}]*?"[\w.]+",(?:[ ]Value:)?)[ ]+)?
                  \K \w+\.\1(?=[,})])
              # The caller chooses a key, which may be an operator.
              - pattern-regex: |-
                  (?x) \b(?:filter|query)\[ \K \w+(?=\][ ]=[ ])
                  | (?:\.(?:Find\w*|Delete\w+|CountDocuments)\([\w.]+(?:\(\))?,|(?:filter|query)[ ]:=)[ ]bson\.M\{
                    (?:"[\w.]+":[ ]bson\.M\{(?:"\$"[ ]\+[ ])?)? \K [\w.]+(?:\("\w+"\))?(?=:)
