rules:
  - id: javascript-literal-password
    languages: [javascript, typescript]
    severity: WARNING
    message: A password is written in the source.
    metadata:
      cwe: CWE-798
      confidence: MEDIUM
      fix: Read the password from the environment or a secret store.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) (?:
              (?<!typeof[ ])(?<![\w.])(?:\w+\.)*(?:password|passwd|pass|pwd|apiKey)[ ][!=]==?[ ]  # a login's test
            | ['"]x-[\w-]*(?i:key|token|secret)['"][\])][ ][!=]==?[ ]
            | \b(?:ADMIN|DB|DATABASE|ROOT|SMTP|MASTER)_PASS(?:WORD)?(?:[ ]=|:)[ ]
            | (?: \b(?:createConnection|createPool|createTransport|Pool|Client|DataSource|forRoot)\(\{  # a connection
                | \bconnection:[ ]\{ ) (?:[^{}]|\{(?=\s*user))*? \bpass(?:word)?:[ ]
            | \bnew[ ]Sequelize\([^,()]+,[^,()]+,\s*
          ) \K (['"])(?!string|undefined|object)(?:(?!\1).){3,}+\1
      - pattern: '"..."'
