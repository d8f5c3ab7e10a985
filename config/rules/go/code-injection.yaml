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
    pattern-sanitizers:
      - use: sanitizers
    pattern-sinks:
      - patterns:
          - pattern-either:
              - patterns:
                  - pattern-regex: (?s)\b(\w*[tT]emplate\.New\(|(t|tmpl|tpl)\.Parse\().*
                  - pattern: $TEMPLATE.Parse($CODE)
                  - metavariable-regex: {metavariable: $TEMPLATE, regex: '\w*[tT]emplate\.New\(|(t|tmpl|tpl)$'}
              - pattern: $VM.RunString($CODE)
              - pattern: $VM.DoString($CODE)
              - pattern-regex: |-
                  (?x) (?:
                      \b(?:vm|otto)\.(?:Run|Eval)\( | \b(?:i|interp|interpreter)\.Eval\(  # otto and yaegi
                    | \b(?:pongo2|gonja)\.FromString\( | \braymond\.(?:Must)?Render\(
                    | exec\.Command\w*\((?:\w+,[ ])?"(?:python3?|node|perl|ruby|php)",[ ]"-[cepr]",[ ]
                  ) (?P<CODE>(?:[^(),"`]++|"(?:\\.|[^"\\])*+"|`[^`]*+`|(\((?:[^()]++|(?-1))*\)))++)
          - focus-metavariable: $CODE
