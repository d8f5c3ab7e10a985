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
      - use: request
      - use: page-address
    pattern-propagators:
      - use: containers
    pattern-sanitizers:
      - use: sanitizers
    pattern-sinks:
      - requires: __SOURCE__ or PAGE
        patterns:
          - pattern-regex: |-
              (?xs) \A (?:(?!
                  \beval\w*\( | [sS]afeEval\( | Function\( | runIn\w*Context | \bvm\b | \$where | ['"]-[ec]['"]
                | ejs | pug | [hH]andlebars | nunjucks | \.template\( | doT | \b[eE]ta\b
              ).)*+ .+
          - pattern-either:
              - pattern: eval($CODE)
              - pattern: new Function(..., $CODE)
              - pattern: Function(..., $CODE)
              - pattern: new AsyncFunction(..., $CODE)
              - pattern: new vm.Script($CODE, ...)
              - pattern: "({$where: $CODE})"
              - pattern: $SPAWN("=~/^(node|python3?|ruby|perl)$/", ["=~/^-[ec]$/", $CODE, ...], ...)
              - patterns:
                  - pattern: $RUN($CODE, ...)
                  - metavariable-regex:
                      metavariable: $RUN
                      regex: |-
                        (?x) (
                            (vm\.)?(runIn\w*Context|compileFunction)     # code
                          | (vm|new[ ](Node)?VM\(.*\))\.run | safeEval
                          | (global|globalThis|window)\.eval
                          | (ejs|pug)\.(render|compile)                  # templates
                          | [hH]andlebars\.compile
                          | (nunjucks|[eE]ta|env)\.renderString
                          | (_|lodash|doT)\.template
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
      - pattern-regex: |-
          (?xs) \A
          (?=(?:(?!/\^?\[\^?(0-9|\\d|\\s\\d)[^\n]{0,12}[*+]).)*+\z)  # the file holds no text to arithmetic
          (?:(?! (?<![\w.])(eval|Function)\( | \$where:\s*`).)*+ .+
      - pattern-either:
          - pattern: eval($CODE)
          - pattern: new Function(..., $CODE)
          - pattern: Function(..., $CODE)(...)
          - pattern: "({$where: `...${$CODE}...`})"
      - pattern-not: eval("...")
      - pattern-not: new Function(..., "...")
      - pattern-not: Function(..., "...")(...)
