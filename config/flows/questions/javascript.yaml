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
  - pattern-regex: |-
      (?x)
        (   (?!\w*<no-list>) <value> | \[ (?![^\]]*<no-list>) [^\]]* \]  # a list, or a pattern by its name
          | /(\^.*?\$|\[[^/\n]*)/\w*                                    # a pattern that is anchored, or a class
        ) \.(includes|has|hasOwn|test) (?![^)]*<part>|\(["']) <arguments>
      | (?:<value>\.|\b) (
            isIP\w* | isUUID | isInteger | isNaN | match (?=\(/\^)
          | includes (?=\(["'](\.\.|/)["']) | startsWith (?!<no-prefix>) | (host\w*|origin)\.endsWith
        ) <arguments>
      | (?<!typeof[ ]) <value> (?<!protocol|length) <equals> | \b[A-Z_]+\[<value>\] | \bswitch[ ]?\( \K <value>
