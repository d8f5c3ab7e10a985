shared:
  uses-mongo:
    pattern-regex: |-
      (?xs) \A (?: \W++ | (?!
        \w*(?i:mongo) | motor | bson | find_one | (update|delete)_many\( | db\.\w+\.find | \w*collection\.find
      ) \w++ )*+ .+

rules:
  - id: python-nosql-injection
    languages: [python]
    severity: ERROR
    message: Request data can add operators or code to a database query.
    metadata:
      cwe: CWE-943
      confidence: MEDIUM
      fix: Build the filter from fixed keys, and make each value a string with str() or a schema.
      linked: true
    mode: taint
    options: {use: known-calls-options}
    pattern-propagators:
      - use: text-calls
      - {pattern: $TO.update($FROM), from: $FROM, to: $TO}
      # Semgrep clears a whole filter when a condition is added to it.
      - by-side-effect: false
        from: $FROM
        to: $TO
        patterns:
          - pattern: $FROM[$KEY] = $TO
          - metavariable-regex: {metavariable: $TO, regex: '\{'}
    pattern-sources:
      - use: request
      # Only parsed JSON can hold an object where a string is expected.
      - label: JSON
        requires: __SOURCE__
        pattern-regex: |-
          (?x) (?<![\w.]) (await[ ])? (
              (self\.)?(request|req)\.(json|get_json|data|media|get_media)\b | (\w+\.)?(loads|json_decode)(?=\()
          ) (\((?:[^()]++|(?-1))*\))?
      - label: JSON
        requires: __SOURCE__
        patterns:
          - pattern-regex: '\b\w+(?=: [dD]ict(\[str, Any\])?\s*[,)=])'
          - pattern-inside: {use: decorated-handler}
    pattern-sanitizers:
      - use: checked
      - by-side-effect: true
        exact: true
        pattern-regex: |-
          (?x) \b(isinstance|type)\( \K [\w.]+ (\[["']\w+["']\])? (?=,[ ]str\)|\)[ ](is|is[ ]not|[!=]=)[ ]str\b)
          | \bfor[ ]\w+[ ]in[ ][(\[] \K \w+ (?=,)
          | \bvalidate\((instance=)? \K \w+ (?=,[ ]\w)  # a JSON schema
      # Each of its values is shown to be a string.
      - patterns:
          - pattern-regex: (?<![\w.])(?P<NAME>\w++)(\[[^\]\n]*\]|\.get\([^()]*\))
          - pattern-inside:
              pattern-regex: \bisinstance\(\w+, str\) for \w+ in (?P<NAME>\w+)\.values\(\)(?:.|\n(?! *(async )?def ))*+
      - patterns:
          - pattern-regex: |-
              (?x) \b(?:str|\w*escape(?:_html)?|quote) (\((?:[^()]++|(?-1))*\))
              | \bf"[^"\n]*" | \bf'[^'\n]*' | ["']\$(eq|in|regex)["']:[ ]\K[^{}]+
              | (?<![\w.]) [\w.]++ (\[[^\]\n]*\]|\([^()]*\))? \.?(strip|lower|upper)?\(\) (?<=strip..|lower..|upper..)
          - pattern-not-regex: \$where.*
    pattern-sinks:
      - requires: JSON
        patterns:
          - use: uses-mongo
          - pattern: $COLLECTION.$QUERY($FILTER, ...)
          - metavariable-regex:
              metavariable: $QUERY
              regex: (find(_one\w*)?|(update|delete|replace)_(one|many)|count_documents|aggregate)$
          - metavariable-regex: {metavariable: $COLLECTION, regex: '(?!.*(text|content|line|soup|root|tree|\(\))$)'}
          - focus-metavariable: $FILTER
      - patterns:
          - use: uses-mongo
          - pattern: '{..., $OPERATOR: $CODE, ...}'
          - metavariable-regex: {metavariable: $OPERATOR, regex: '.?\$where'}
          - focus-metavariable: $CODE
