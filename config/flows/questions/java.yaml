# any.yaml explains the form.

parameter:
  patterns:
    - pattern: $_ $_(..., $FACT_TYPE $FACT_GIVEN, ...) {...}
    - metavariable-regex: {metavariable: $FACT_TYPE, regex: '(?!HttpServlet|Connection$|Model$)'}
    - metavariable-regex: {metavariable: $FACT_GIVEN, regex: '(?P<FACT_PARAMETER>\w+)'}
    - focus-metavariable: $FACT_GIVEN

field:
  patterns:
    - pattern-inside: $_ $_(..., $FACT_TYPE $FACT_PARAMETER, ...) {...}
    - pattern: $FACT_PARAMETER.$FACT_READ()
    - metavariable-regex: {metavariable: $FACT_TYPE, regex: '(?!String$)'}
    - metavariable-regex: {metavariable: $FACT_READ, regex: '(get(?=[A-Z]))?(?P<FACT_FIELD>\w+)$'}

returned:
  - pattern: return $FACT_VALUE;

rendered:
  - patterns:
      - pattern: $_.$FACT_ADD("$FACT_ENTRY", $FACT_VALUE)
      - metavariable-regex: {metavariable: $FACT_ADD, regex: '(addAttribute|addObject|put)$'}
      - metavariable-regex: {metavariable: $FACT_ENTRY, regex: '(?P<FACT_NAMED>\w+)$'}

tested:
  - pattern-regex: |-
      (?x) (?![\w.]*(<no-list>|<part>)) (?:<value>|"[^"]+") \. (
          (contains(Key)?|matcher|equals\w*) (?![^)]*(<part>|<no-list>)|(?<=contains)\("(?!\.\.|/")|\("(https?)?"\))
        | matches | parseInt | parseLong | fromString | getByName
        | startsWith (?!<no-prefix>) | (?i:\w*host)(\(\))?\.endsWith
      ) <arguments>
      | \bswitch[ ]?\( \K <value>
