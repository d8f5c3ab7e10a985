shared:
  # An interpreter runs $CODE from a file or its input.
  run-as-program:
    pattern-either:
      - patterns:
          - pattern-regex: (?s)(\.Write(File|String)?\(|\t\w+ :?= exec\.(?=((?!\n\}).)*?\.Stdin))((?!\n\}).)*+
          - pattern-regex: |-
              (?x) exec\.Command\w*\((?:[\w.()]+,[ ])? "(?:python3?|node|perl|ruby|php|lua|(?:ba)?sh|go",[ ]"run)"
              (?:,[ ]"-[A-Zu]?")* (?:,[ ]|\)(?:.*\n){1,6}?.*\.Stdin[ ]=[ ]\w+\.\w+\()
              (?P<CODE>(?:\[\]byte\([\w.]+\)|[\w.]++(?:\(\))?)) (?<!\.\.\.)(?=[,)])
      # The file is named again by a literal, or is compiled and the result is run.
      - pattern-regex: |-
          (?x) \.WriteFile\( (?:.*?"([\w.]+)"\)?|(?:[^(),]|\([^()]*\))+) ,[ ] (?P<CODE>[^"\n]*),[ ][\w.]+\)
          (?=(?s:(?!\n\}).)*? (?:
              "(?:python3?|node|ruby|php|(?:ba)?sh|go",[ ]"run)",[ ]"(?:\1|\.)"
            | "(?:gcc|g\+\+|rustc|go",[ ]"build)", (?s:(?!\n\}).)*? Command(?:Context\(\w+,[ ]|\()(?:\w|"\./)
          ))

rules:
  - id: go-code-injection
    languages: [go]
    severity: ERROR
    message: Request data is parsed as a template or run as a script.
    metadata:
      cwe: CWE-94
      confidence: HIGH
      fix: Keep the template constant and pass the value to Execute() as data.
      linked: true
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: containers
      # A file holds what is written to it.
      - from: $FROM
        to: $TO
        pattern-either:
          - pattern: $TO.Write($FROM)
          - pattern-regex: |-
              (?x) \.WriteFile\(([\w.]+(?:\(\))?),[ ](?P<FROM>.*),[ ][\w.]+\)
              (?=(?s:(?!\n\}).)*?exec\.Command.*?",[ ](?P<TO>\1)[,)])
    pattern-sanitizers:
      - use: sanitizers
      - use: other-text
      - use: shell-quoted  # the program may be a shell script
    pattern-sinks:
      - patterns:
          - pattern-either:
              - patterns:
                  - pattern-regex: (?s)\b(\w*[tT]emplate\.New\(|(t|tmpl|tpl)\.Parse\().*
                  - pattern: $TEMPLATE.Parse($CODE)
                  - metavariable-regex: {metavariable: $TEMPLATE, regex: '\w*[tT]emplate\.New\(|(t|tmpl|tpl)$'}
              - pattern: $VM.RunString($CODE)
              - pattern: $VM.DoString($CODE)
              - use: run-as-program
              - pattern-regex: |-
                  (?x) (?:
                      \b(?:vm|otto)\.(?:Run|Eval)\( | \b(?:i|interp|interpreter)\.Eval\(  # otto and yaegi
                    | \b(?:pongo2|gonja)\.(?:From|RenderTemplate)(?:String|Bytes)\(
                    | \braymond\.(?:Must)?(?:Render|Parse)\(
                    | \bplush\.Render\( | \bgoja\.(?:Must)?Compile\("[^"]*",[ ] | \bplugin\.Open\(
                    | \.RunScript\("[^"]*",[ ]
                    | exec\.Command\w*\((?:[\w.()]+,[ ])?"(?:g?awk|sed)",[ ](?:"-[nrEie]",[ ]|"-[Fv]",[ ][^,]+,[ ])*+
                      (?!"-|[\w.]+\.\.\.)  # their programs can run commands
                    | exec\.Command\w*\((?:[\w.()]+,[ ])?"(?:python3?|node|perl|ruby|php|lua)",[ ]
                      (?:"-[A-Zu]",[ ])* "-[cepr]",[ ]
                  ) (?P<CODE>(?:[^(),"`]++|"(?:\\.|[^"\\])*+"|`[^`]*+`|(\((?:[^()]++|(?-1))*\)))++)
          - focus-metavariable: $CODE
