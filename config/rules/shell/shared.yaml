# The parts that any rule for shell scripts may name with `use`. See docs/rules.md.
shared:
  # Paths for a rule that test code may break.
  outside-tests:
    exclude: [test, tests, testdata, t, e2e, regress, "test_*", "test-*", "test.*", "*_test.*", "*-test.*"]

  # Not in a comment, in a message, or in a here-document that is printed.
  live-code:
    pattern-not-inside:
      pattern-regex: |-
        (?xm) (?<!\S)\#.*
        | \b(?:echo|printf|log\w*|info|warn\w*|error|die|say|fail) (?:[ ]+-\w+|[ ]+>&2)* [ ]+
          (?:"(?:[^"\\$]|\\[\s\S]|\$(?!\())*+"|'[^']*') (?![ ]*\|)
        | \bcat[ ]*(?:>&2[ ]*)?<<-?[ ]*["']?(\w+)["']?(?:[ ]*>&2)?$ (?s:.*?) ^\s*\1$

  # A script that takes the variable $NAME from its arguments or its input.
  input:
    patterns:
      - pattern-regex: (?ms)\A(?:(?!^(?:\w+[ ])?\w+="?\$\{?[1-9]|="?\$\{?OPTARG|^read[ ]|\bread[ ].{0,5}-\w*p).)*+.+
      - patterns:  # apart, as an exclusion does not see what a condition beside it binds
          - pattern-regex: (?s)\A(?P<FILE>.+)
          # A function's arguments are the script's own, and are left out by their indentation.
          - metavariable-regex:
              metavariable: $FILE
              regex: |-
                (?xsm) .*? (?:
                    ^(?:readonly[ ]|export[ ])? (?=\w+="?\$\{?[1-9])
                  | \b(?=\w+="?\$\{?OPTARG)
                  | \bread[ ](?:-[rse]+[ ])*-\w*p[ ](?:"[^"]*"|'[^']*')[ ](?:-r[ ])?
                  | ^read[ ](?:-r[ ])?
                ) (?P<NAME>\w+)
      - pattern-not-inside:
          patterns:
            - pattern-regex: (?s)\A(?P<FILE>.+)
            # The script tests its form, quotes it or strips it.
            - metavariable-regex:
                metavariable: $FILE
                regex: |-
                  (?xs) .*? (?: \bcase[ ]"?\$\{? | %q['"]?[ ]"?\$\{? | \$\{?(?=\w+\}?"?[ ](?:=~|-eq|-g[et])[ ])
                    | \$\{(?=\w+(?://|@Q)) | \$\{?(?=\w+\}?"?[ ]\|[ ](?:grep|sed|tr)[ ]) ) (?P<NAME>\w+)
