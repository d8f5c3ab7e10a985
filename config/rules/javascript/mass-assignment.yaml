rules:
  - id: javascript-mass-assignment
    languages: [javascript, typescript]
    severity: WARNING
    message: The whole body of a request is written to an account's record.
    metadata:
      cwe: CWE-915
      confidence: MEDIUM
      fix: Pick the fields that the caller may set.
    paths: {use: outside-tests}
    patterns:
      # A file with a schema or a list of fields has narrowed the body.
      - pattern-regex: (?s)\A(?:(?!\bJoi\b|\bzod\b|additionalProperties|allowed[A-Z]|ALLOWED_).)*+\z
      - pattern-inside:
          pattern-regex: |-
            (?x)
            (?: (?i:user|account|profile|member|customer|employee)\w*(?:['"]\))?
                \.(?:create|insert\w*|update\w*|save|set|build|push|findByIdAndUpdate|findOneAndUpdate)
              | \bnew[ ](?:User|Account|Profile|Member|Customer|Employee)\w*
              | \bObject\.assign(?=\([\w.]*(?i:user|account|profile|member|customer))
            ) (\((?:[^()]++|(?-1))*+\))
            | \{\s*\.\.\.[\w.]*(?i:user|account|profile)\w*(?:\[\w+\])?,[^{}]*\}
      - pattern-regex: |-
          (?x) (?: \b(?:ctx\.)?req(?:uest)?\.body
                 | (?:\b(\w+)|\.\.\.(\w+)[ ]\})[ ]=[ ]
                   (?:(?:ctx\.)?req(?:uest)?\.body|await[ ](?:c\.)?req(?:uest)?\.json\(\));?\n
                   (?s:.{0,600}?) (?:[(,]\s*|\.\.\.|data:[ ]|set:[ ]) \K (?:\1|\2)
               ) (?=\s*[,)}])
      - pattern-not-regex: \b(?:pick|omit|parse|validate\w*|sanitize\w*|filter\w*|stringify)\([^()]*\)
