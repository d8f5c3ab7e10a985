# any.yaml explains the form.

parameter:
  patterns:
    - pattern-either:
        - pattern: function $_(..., $FACT_GIVEN, ...) {...}
        - pattern: function (..., $FACT_GIVEN, ...) {...}
    - metavariable-regex:
        metavariable: $FACT_GIVEN
        regex: (?!(req|res|reply|next|ctx|db|tx|client)\b)(?P<FACT_PARAMETER>\w+)
    - focus-metavariable: $FACT_GIVEN

field:
  patterns:
    - pattern-either:
        - pattern-inside: function $_(..., $FACT_PARAMETER, ...) {...}
        - pattern-inside: function (..., $FACT_PARAMETER, ...) {...}
    - pattern: $FACT_PARAMETER.$FACT_FIELD
    - metavariable-regex: {metavariable: $FACT_PARAMETER, regex: '\w+$'}
    - pattern-not-regex: \.\w+\(

argument:
  - patterns:
      - pattern: $FACT_CALLEE(<before>$FACT_VALUE, ...)
      - metavariable-regex: {metavariable: $FACT_CALLEE, regex: '(?s)(.*\.)?<names>$(?P<FACT_AT<position>>)'}
      - metavariable-regex:
          metavariable: $FACT_VALUE
          regex: (?s)(?!(async\s*)?(function\b|(\w+|\([^()]*\))\s*=>)|\{(?!.*\.\.\.))
  - patterns:
      - patterns:
          - pattern: "$FACT_CALLEE(<before>{..., $FACT_ENTRY: $FACT_VALUE, ...}, ...)"
          - metavariable-regex: {metavariable: $FACT_CALLEE, regex: '(?s)(.*\.)?<names>$(?P<FACT_AT<position>>)'}
      - metavariable-regex: {metavariable: $FACT_ENTRY, regex: '\W?(?P<FACT_MEMBER>\w+)\W?$'}

rendered:
  - patterns:
      - pattern: "$_.$FACT_RENDER($_, {..., $FACT_ENTRY: $FACT_VALUE, ...}, ...)"
      - metavariable-regex: {metavariable: $FACT_RENDER, regex: '(render|view)$'}
      - metavariable-regex: {metavariable: $FACT_ENTRY, regex: '\W?(?P<FACT_NAMED>\w+)\W?$'}

tested:
  - patterns:
      - pattern-regex: |-
          (?x)
          (?(DEFINE)(                                              # 1: anchored, and lets no quote or semicolon through
            /\^ (?: (?!\.[*+{]|\\[SWD]|\[\^(?![^\]]*[';])) (?:\[(?:[^\]\\\n]|\\.)*+\]|\\.|[^/\n]) )++ (?<=\$)/(?!\w*m)
          ))
            (   (?<!/)(?!\w*<no-list>) <value>                               # a list, or a pattern by its name
              | \[ (?![^\]]*<no-list>) [^\]]* \]
              | (?1)\w*
              | /\[\^(?:[^\]\\\n]|\\.)*+\]\+?/\w*                            # a search for any other character
              | /\[(?!\^|[^\]]*(?:a-z|A-Z|0-9|\\[wd]))[^/\n]*/\w*            # or for those that do harm
            ) \.(includes|has|hasOwn|test) (?![^)]*<part>|\(["']) <arguments>
          | (?:<value>\.|\b) (
                isIP\w* | isUUID | isInteger | isNaN | match (?=\((?:(?1)|/\^(?:\\/|https\??:\\/\\/[\w(])))
              | includes (?=\(["'](\.\.|/)["']) | startsWith (?!<no-prefix>) | (host\w*|origin)\.endsWith
            ) <arguments>
          | (?<!typeof[ ]) <value> (?<!protocol|length) <equals> | \b[A-Z_]+\[<value>\] | \bswitch[ ]?\( \K <value>
      # A constant of the file whose pattern is loose.
      - pattern-not:
          patterns:
            - semgrep-internal-pattern-anywhere:
                pattern-regex: |-
                  (?x) \b(?P<LOOSE>\w++)(?::[ ]RegExp)?[ ]=\s*/(?![/*])
                  (?! \^ (?: (?!\.[*+{]|\\[SWD]|\[\^(?![^\]]*[';])) (?:\[(?:[^\]\\\n]|\\.)*+\]|\\.|[^/\n]) )++
                      (?<=\$)/(?!\w*m)
                    | \[\^(?:[^\]\\\n]|\\.)*+\]\+?/ | \[(?!\^|[^\]]*(?:a-z|A-Z|0-9|\\[wd]))
                    | [^\n]*\\\.\\\. | \^(?:\\/|https\??:\\/\\/[\w(]) )  # a way up, or the start of an address
            - pattern-regex: (?<![\w.])(?P<LOOSE>\w+)\.test<arguments>
