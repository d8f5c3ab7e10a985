# any.yaml explains the form.

parameter:
  patterns:
    - pattern-either:
        - pattern: func $_(..., $FACT_GIVEN $FACT_TYPE, ...) {...}
        - pattern: func ($_ $_) $_(..., $FACT_GIVEN $FACT_TYPE, ...) {...}
        - pattern-regex: \b(?P<FACT_GIVEN>\w+) \.\.\.(?P<FACT_TYPE>string|any|interface)
    - metavariable-regex:
        metavariable: $FACT_TYPE
        regex: (?!\*?(\w+\.(Context|Ctx|DB|Tx)|http\.\w+)$)
    - metavariable-regex: {metavariable: $FACT_GIVEN, regex: '(?P<FACT_PARAMETER>\w+)'}
    - focus-metavariable: $FACT_GIVEN

field:
  patterns:
    - pattern-either:
        - pattern-inside: func $_(..., $FACT_PARAMETER $_, ...) {...}
        - pattern-inside: func ($_ $_) $_(..., $FACT_PARAMETER $_, ...) {...}
    - pattern: $FACT_PARAMETER.$FACT_FIELD
    - pattern-not-regex: \.\w+\(

member:
  - patterns:
      - pattern-either:
          - pattern: "$FACT_CALLEE(<before>$_{..., $FACT_MEMBER: $FACT_VALUE, ...}, ...)"
          - pattern: "$FACT_CALLEE(<before>&$_{..., $FACT_MEMBER: $FACT_VALUE, ...}, ...)"
      - metavariable-regex: {metavariable: $FACT_CALLEE, regex: '(?s)(.*\.)?<names>$(?P<FACT_AT<position>>)'}
      - metavariable-regex: {metavariable: $FACT_MEMBER, regex: '\w+$'}

# The last of several results is an error or a flag.
returned:
  - patterns:
      - pattern-either:
          - pattern: return $FACT_VALUE, $_
          - pattern: return $FACT_VALUE, $_, $_
          - pattern: return $_, $FACT_VALUE, $_
          - pattern: return $FACT_VALUE
      - metavariable-regex: {metavariable: $FACT_VALUE, regex: '(?!(err|fmt\.Errorf|errors\.\w+)\b|(nil|""),)'}

tested:
  - pattern-regex: |-
      (?x) <value>\. (
          (?<=slices\.) Contains (?![^)]*(<no-list>|<part>))                   # lists
        | Atoi | ParseU?[iI]nt | ParseIP | ParseAddr | LookupIP | (?<=uuid\.) Parse
        | IsLocal | Rel | HasPrefix (?!.*,[ ]"(/|https?(://)?)"\))             # paths
        | Contains(Any)? (?=\(\w+,[ ]["`][./\\]) | HasSuffix (?=\([\w.]*[hH]ost)
      ) <arguments>
      | <value> (?<!Scheme|ext) <equals> | \bswitch[ ] \K (?!.*<part>) <value> (?=[ ]\{)
      | (\bif[ ]!?|\breturn[ ]|_,[ ]\w+[ ]:=[ ]) (?!.*(<no-list>|<part>)) [\w.]+\[ \K <value>  # a set
  # A regex counts unless it is loose, as `loose-regex` in the rules has it. The first is written in place.
  - pattern-regex: |-
      (?x) \bregexp\. (?:Match(?:String)?|MustCompile(?=.*\)\.Match)) \( (?: \w | ["`] (?:
          (?:\(\?\w+\))? (?:\^|\\+A) (?!.*(?:(?<![\\[])\.|\\S|\[\^[^]';/<]+\])[*+]) .*(?:\$|\\+z)\)?["`][,)]
        | \^https\??://[\w\\.()|?-]+/ | \[\^ | \[(?=.*;)(?=.*\|)(?=.*\$)
      )) .*
  - patterns:
      - pattern-regex: (?<![\w.)])(?!regexp\.)(?:[\w.]|\(\))*?(?P<PATTERN>\w+)(?:\(\))?\.Match(?:String)?<arguments>
      - pattern-not-inside:
          patterns:
            - pattern-regex: (?s)\A(?=.*?\.Match(?:String)?\()(?P<FILE>.*)
            - metavariable-pattern:
                metavariable: $FILE
                language: regex
                pattern-regex: |-
                  (?x) \b(?P<PATTERN>\w++)[ ]+:?=[ ]regexp\.MustCompile\(["`] (?!
                      (?:\(\?\w+\))? (?:\^|\\+A) (?!.*(?:(?<![\\[])\.|\\S|\[\^[^]';/<]+\])[*+]) .*(?:\$|\\+z)\)?["`]\)
                    | \^https\??://[\w\\.()|?-]+/ | \[\^ | \[(?=.*;)(?=.*\|)(?=.*\$) | .*["`][ ]\+
                  )

after-checker:
  patterns:
    - pattern-inside: |
        if <... $FACT_CHECKER(<before>$FACT_CHECKED, ...) ...> { ... }
        ...
    - metavariable-regex: {metavariable: $FACT_CHECKER, regex: '(?s)(.*\.)?<names>$'}
    - pattern: $FACT_CHECKED
