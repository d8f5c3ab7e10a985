rules:
  - id: javascript-code-injection
    languages: [javascript, typescript]
    severity: ERROR
    message: Request data is evaluated as code or as a template.
    metadata:
      cwe: CWE-94
      confidence: HIGH
      linked: true
      fix: Parse the value with JSON.parse(), or pass it to a constant template as a variable.
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - pattern-either: {use: request}
      - use: page-address
    pattern-sanitizers:
      - use: sanitizers
    pattern-sinks:
      - patterns:
          - pattern-either:
              - pattern: eval($CODE)
              - pattern: new Function(..., $CODE)
              - pattern: new vm.Script($CODE, ...)
              - pattern: "$MODEL.$FIND({$where: $CODE}, ...)"
              - patterns:
                  - pattern-regex: |-
                      (?xs) \A (?:(?!
                          runIn\w*Context  # the file evaluates code
                        | \bFunction\(
                        | ejs              # or names a template engine
                        | pug
                        | [hH]andlebars
                        | nunjucks
                        | \.template\(
                      ).)*+ .+
                  - pattern: $RUN($CODE, ...)
                  - metavariable-regex:
                      metavariable: $RUN
                      regex: |-
                        (?x) (
                            Function                     # code
                          | (vm\.)?runIn\w*Context
                          | (ejs|pug)\.(render|compile)  # templates
                          | [hH]andlebars\.compile
                          | nunjucks\.renderString
                          | (_|lodash)\.template
                        )$
          - focus-metavariable: $CODE

  - id: javascript-dynamic-code
    languages: [javascript, typescript]
    severity: WARNING
    message: Text that is not a constant is evaluated as code.
    metadata:
      cwe: CWE-94
      confidence: LOW
      fix: Parse the value with JSON.parse() unless the program wrote it itself.
    patterns:
      - pattern-regex: (?s)\A(?:(?!((?<![\w.])eval|new Function)\().)*+.+
      - pattern-either:
          - pattern: eval($CODE)
          - pattern: new Function(..., $CODE)
      - pattern-not: eval("...")
      - pattern-not: new Function(..., "...")
