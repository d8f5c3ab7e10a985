# any.yaml explains the form.

parameter:
  patterns:
    - pattern-either:
        - pattern: "def $_(..., $FACT_GIVEN, ...): ..."
        - pattern: "def $_(..., *$FACT_GIVEN, ...): ..."
    - metavariable-regex:
        metavariable: $FACT_GIVEN
        regex: (?!(self|cls|db|conn|cursor|session|client)\b)(?P<FACT_PARAMETER>\w+)
    - focus-metavariable: $FACT_GIVEN

field:
  patterns:
    - pattern-inside: "def $_(..., $FACT_PARAMETER, ...): ..."
    - pattern-either:
        - patterns:
            - pattern: $FACT_PARAMETER.$FACT_READ
            - pattern-not-regex: \.\w+\(
        - pattern: $FACT_PARAMETER["$FACT_READ"]
        - pattern: $FACT_PARAMETER.get("$FACT_READ", ...)
    - metavariable-regex: {metavariable: $FACT_READ, regex: '(?P<FACT_FIELD>\w+)$'}

argument:
  - patterns:
      - pattern: $FACT_CALLEE(<before>$FACT_VALUE, ...)
      - metavariable-regex: {metavariable: $FACT_CALLEE, regex: '(?s)(.*\.)?<names>$(?P<FACT_AT<position>>)'}
      - metavariable-regex: {metavariable: $FACT_VALUE, regex: '(?!\w+\s*=[^=]|\{\s*["'']|lambda\b)'}
  - patterns:
      - patterns:
          - pattern: '$FACT_CALLEE(<before>{..., "$FACT_ENTRY": $FACT_VALUE, ...}, ...)'
          - metavariable-regex: {metavariable: $FACT_CALLEE, regex: '(?s)(.*\.)?<names>$(?P<FACT_AT<position>>)'}
      - metavariable-regex: {metavariable: $FACT_ENTRY, regex: '(?P<FACT_MEMBER>\w+)$'}
  - patterns:
      - pattern: $FACT_CALLEE(..., $FACT_NAMED=$FACT_VALUE, ...)
      - metavariable-regex: {metavariable: $FACT_CALLEE, regex: '(?s)(.*\.)?<names>$'}

rendered:
  - patterns:
      - pattern: $FACT_RENDER(..., $FACT_NAMED=$FACT_VALUE, ...)
      - metavariable-regex: {metavariable: $FACT_RENDER, regex: '(.*\.)?render(_template)?$'}
      - pattern-not-regex: \bcontext=
  - patterns:
      - pattern-either:
          - pattern: '{..., "$FACT_ENTRY": $FACT_VALUE, ...}'
          - pattern: $_["$FACT_ENTRY"] = $FACT_VALUE
      - metavariable-regex: {metavariable: $FACT_ENTRY, regex: '(?P<FACT_NAMED>\w+)$'}

tested:
  - patterns:
      - pattern-either:
          - pattern: $FACT_VALUE in $FACT_LIST
          - pattern: $FACT_VALUE not in $FACT_LIST
      - metavariable-regex: {metavariable: $FACT_VALUE, regex: '(?s)(?!.*<part>)'}
      - metavariable-regex: {metavariable: $FACT_LIST, regex: '(?s)(?!.*<no-list>)'}
      - focus-metavariable: $FACT_VALUE
  # A regular expression. $PATTERN is its text, or the name of the constant that holds it.
  - patterns:
      - pattern-regex: |-
          (?x) (?= (?| re\.(?:\w*match|compile)\(\s* (?:\w+\.)* (?P<PATTERN> r?"[^"\n]*" | r?'[^'\n]*' | \w+ )
                     | [\w.]*? (\w+) \.\w*match\( | () ))
          (?:<value>\.|\b) (?P<FULL>full|) match <arguments>
      - pattern-not-inside:
          patterns:
            - pattern-regex: (?s)\A(?P<FILE>.+)
            - metavariable-pattern:
                metavariable: $FILE
                language: regex
                pattern-either:
                  # It lets quotes through, and fixes no host.
                  - pattern-regex: |-
                      (?x) (?| \b(?P<PATTERN>\w++) [ ]=[ ] (?:re\.compile\(\s*)?
                             | \(\s* (?=( r?"[^"\n]*" | r?'[^'\n]*' )) )
                      r?["'] (?!\^?https\??://[\w\\.-]+/) (?: \[(?:\\.|[^\]\n])*+\] | \\. | [^"'\\\[\n] )*?
                      (?: \.[*+{] | \\S | \[\^ (?![^\]\n]*(?:["'/<]|\\[wWD]|a-z)) [^\]\n]*\] [*+{] )
                  # Or `match` does not hold it to the end.
                  - pattern-regex: |-
                      (?x) (?| \b(?P<PATTERN>\w++) [ ]=[ ] (?:re\.compile\(\s*)?
                             | \(\s* (?=( r?"[^"\n]*" | r?'[^'\n]*' )) )
                      r?(["']) (?!\^?https\??://[\w\\.-]+/) (?:\\.|(?!\2)[^$\n])++ (?<!\\[Zz]) \2 (?!\s*r?["'+])
                      (?P<FULL>)
  - pattern-regex: |-
      (?x) (?:<value>\.|\b) (
          ip_address | UUID | int  # parsers
        | is(alnum|alpha|digit|decimal|identifier)
        | is_relative_to | relative_to | commonpath | startswith (?!<no-prefix>)
        | (host\w*|netloc)\.endswith | url_has_allowed_host_and_scheme
      ) <arguments>
      | <value> \.(is_private|is_global|parents)\b | \breturn[ ].*\bnot[ ] \K <value>\.netloc\b
      | ["'](\.\.|/|[;|&])["'] \s+(not[ ])?in\s+ <value>
      | <value> (?<!scheme) <equals> | \b[A-Z_]+\[<value>\] | \bmatch[ ] \K <value> (?=:)

after-checker:
  patterns:
    - pattern-inside: |
        if <... $FACT_CHECKER(<before>$FACT_CHECKED, ...) ...>:
            ...
        ...
    - metavariable-regex: {metavariable: $FACT_CHECKER, regex: '(?s)(.*\.)?<names>$'}
    - pattern: $FACT_CHECKED
