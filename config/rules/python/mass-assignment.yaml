rules:
  - id: python-mass-assignment
    languages: [python]
    severity: WARNING
    message: The request's own keys choose which fields of a record are set.
    metadata:
      cwe: CWE-915
      confidence: MEDIUM
      fix: Copy only the fields that the caller may change, by name.
    paths: {use: outside-tests}
    mode: taint
    options: {use: known-calls-options}
    pattern-propagators:
      - by-side-effect: false
        from: $FROM
        to: $TO
        pattern-regex: (?<![\w.])(?P<TO>(?P<FROM>[\w.]+(\(\))?)\.(items|keys|to_dict|dict|copy))\(
    pattern-sources:
      - pattern-regex: |-
          (?x) (?<![\w.]) (self\.)?request\.(json|form|data|POST|values|get_json) (\([^()]*\))? (?![\w\[(]|\.get)
          | \bjson\.loads\(request\.\w+\) | \b\w+ (?=:[ ][dD]ict(\[str,[ ]Any\])?[ ]=[ ]Body\()
    pattern-sanitizers:
      - pattern-regex: (?<![\w.])\w+\[["'][^\]\n]*\]
      - by-side-effect: true
        exact: true
        pattern-regex: \bif \K\w+(?= (not )?in )|\bset\(\K\w+|\bvalidate\w*\(\K\w+
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:[^*s_$i]++|(?!\*\*\w|setattr|__dict__|\$set|insert_one).)*+.+
          - pattern-either:
              - pattern: setattr($RECORD, $FIELDS, $VALUE)
              - pattern: $RECORD.__dict__.update($FIELDS)
              - pattern: $COLLECTION.insert_one($FIELDS)
              - patterns:
                  - pattern: '{$OPERATOR: $FIELDS}'
                  - metavariable-regex: {metavariable: $OPERATOR, regex: '.?\$set'}
              - patterns:
                  - pattern: $MAKE(..., **$FIELDS)
                  - metavariable-regex:
                      metavariable: $MAKE
                      regex: (.*\.(create|update|values)|(?!.*(Schema|Request|Create|Update|In|Form)$)[A-Z]\w+)$
                  - pattern-regex: (?s)\A(?:\W++|(?!pydantic)\w++)*+\z
          - focus-metavariable: $FIELDS
