shared:
  # The filter of a query. Sequelize, TypeORM and Prisma share the methods' names, but put theirs under `where`.
  mongo-filter:
    pattern-regex: |-
      (?x) (?: \b(?<!models\.)[A-Z]\w*(?<!Service|Repository|Repo|Object|Array)
             | \w*(?:[mM]odel|[cC]ollection|[cC]ol)\b | \bdb\.\w+
             | \bcollection\([^()]*\) | \b(?:users|accounts)\b )
      \s*\.(?:find|findOne(?:And\w+)?|(?:update|delete)(?:One|Many)|update|remove|replaceOne|exists|countDocuments
             |aggregate)
      \(\s*(?://.*\s*)* \K
      (?: (?!\{\s*(?:where|include|attributes|relations|select)\b)(\{(?:[^{}]++|(?-1))*+\})
        | JSON\.parse\([\w.]+\) | [\w.]++(?=\s*(?:[,)]|[|?]{2})) )

  parsed-json:
    by-side-effect: false
    from: $FROM
    to: $TO
    patterns:
      - pattern: $TO($FROM)
      - metavariable-regex: {metavariable: $TO, regex: 'JSON\.parse$'}

  # A value that cannot be an object.
  plain-value:
    - pattern-either: {use: built-text}
    - pattern-regex: |-
        (?x) \b(?:req|request|ctx|c\.req)\.(?:params?|headers?|get|url|path|nextUrl|query(?=\()|valid)\b[\w.]*
        | \$(?:eq|in|regex):[^\n]*
        | @(?:Param|Headers)\([^()]*\)\s*\K\w+
          # the whole of a file that strips operators, or holds its input to a schema
        | (?s)\A(?=.*?(?:mongo-?[sS]anitize|sanitizeFilter|express-validator
                      |\bJoi\b|\bzod\b|\byup\b|chema[:.]|Dto\b|celebrate)).+
    - pattern: new $TYPE(...)
    - by-side-effect: true
      pattern-either:
        - patterns:
            - semgrep-internal-pattern-anywhere:
                patterns:
                  - pattern-either:
                      - pattern-regex: |-
                          (?x) \btypeof[ ]\K[\w.]+|\bis(?:String|Email)\(\K[\w.]+
                          |\b\w+(?=\.(?:trim|toLowerCase|match)\()
                      - use: named-test
                  - use: test-that-counts
            - use: at-each-use

rules:
  - id: javascript-nosql-injection
    languages: [javascript, typescript]
    severity: ERROR
    message: An object from the request can put operators into a MongoDB filter.
    metadata:
      cwe: CWE-943
      confidence: MEDIUM
      linked: true
      fix: Check that each value is a string, or wrap it in String().
    paths: {use: outside-tests}
    mode: taint
    options: {use: known-calls-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: parsed-json
    pattern-sanitizers:
      - use: plain-value
    pattern-sinks:
      - patterns:
          - use: mongo-filter
          - pattern-either:
              - pattern-regex: |-
                  (?x) \b(?:\w*(?i:password|token|secret|api_?key|reset_?code)|code|otp|pin|pass|key)\b
                  (?::\s*\K[\w.]+|(?=\s*[,}]))
              # The whole filter.
              - pattern-regex: |-
                  (?x) (?<=\()(?:(?:\w+\.)+(?:body|query|filter|selector|pipeline)(?=[,) ])|JSON\.parse\([\w.]+\))
                  |\.\.\.\K\w+\.(?:body|query)\b(?!\.)
      # The same, written out first and used as it is.
      - patterns:
          - pattern-regex: (?s)\A(?:(?!(?i:mongo)|\.collection\(|\.toArray\(|\.lean\(|/models/).)*+.+
          - pattern-regex: |-
              (?x) (?| \b(\w++)(?::[ ]\w+)?[ ]=[ ](?:\{[^{}]*\.\.\.|[\w.]+[ ]\?[ ])?
                     | \b(filter|query|pipeline)\b[\w\s,]*\}[ ]=[ ] ) \K
              (?: JSON\.parse\([^()]*\) | (?:\w+\.)+(?:body|query)(?:\.(?:filter|query|where|pipeline))?(?![\w.(]) )
              (?= (?:(?!\b\1\b)(?s:.)){0,400} (?:\b[A-Z]\w*(?<!Service|Repository|Repo)|\bcollection(?:\([^()]*\))?)
                  \s*\.(?:find|findOne|(?:update|delete)(?:One|Many)|countDocuments|aggregate)\(\1[,)] )

  - id: javascript-nosql-operator
    languages: [javascript, typescript]
    severity: WARNING
    message: A value from the request may be an object with operators in a MongoDB filter.
    metadata:
      cwe: CWE-943
      confidence: MEDIUM
      fix: Check that the value is a string, or wrap it in String().
    paths: {use: outside-tests}
    mode: taint
    options: {use: known-calls-options}
    pattern-sources:
      - pattern-regex: \b(?:req|request)\.(?:body|query)\b
    pattern-propagators:
      - use: parsed-json
    pattern-sanitizers:
      - use: plain-value
    pattern-sinks:
      - patterns:
          - use: mongo-filter
          - pattern-inside: {pattern-regex: '\.(?:findOne\w+|update\w*|delete\w+|remove)\([^{]*(\{(?:[^{}]|(?1))*\})'}
          - pattern-not-regex: |-
              (?x) \b(?:\w*(?i:password|token|secret|api_?key|reset_?code)|code|otp|pin|pass|key)\b
              |\(\w+\.(?:body|query)[,)]
