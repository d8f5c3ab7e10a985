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
      - use: declared-cleaner
      - use: library-result
      # JSON is a literal in code, unless it is put inside quotes or is a template's text.
      - pattern-regex: (?:[(,]|\w = )\s*(?:\$\{|["'] \+ )\KJSON\.stringify\([\w.]+\)
    pattern-sinks:
      - requires: __SOURCE__ or PAGE
        patterns:
          - pattern-regex: |-
              (?xs) \A (?:(?!
                  \beval\w*[(:)] | [sS]afeEval\( | Function\( | runIn\w*Context | \bvm\b | \$where | ['"]-[ecr]['"]
                | ejs | pug | [hH]andlebars | nunjucks | \.template\( | doT | \b[eE]ta\b | renderString
              ).)*+ .+
          - pattern-either:
              - pattern: eval($CODE)
              - pattern: new Function(..., $CODE)
              - pattern: Function(..., $CODE)
              - pattern: new AsyncFunction(..., $CODE)
              - pattern: new vm.Script($CODE, ...)
              - pattern: "({$where: $CODE})"
              - pattern-regex: \bpage\.evaluate\(\s*\K(?P<CODE>`[^`]*`|[\w.]+(?=\s*[,)]))
              - pattern: "new Worker($CODE, {eval: true})"
              - patterns:
                  - pattern: $SPAWN($PROGRAM, [..., "=~/^-[ecr]$/", $CODE, ...], ...)
                  - metavariable-regex:
                      metavariable: $PROGRAM
                      regex: '[''"](node|python3?|ruby|perl|php)[''"]|process\.execPath'
              - patterns:
                  - pattern: $RUN($CODE, ...)
                  - metavariable-regex:
                      metavariable: $RUN
                      regex: |-
                        (?x) (
                            (vm\.)?(runIn\w*Context|compileFunction)     # code
                          | (vm|new[ ](Node)?VM\(.*\))\.run | safeEval | .*\.\$where
                          | (global|globalThis|window)\.eval | \(?0,[ ]eval\)?
                          | (ejs|pug)\.(render|compile)                  # templates
                          | [hH]andlebars\.compile
                          | .*\.renderString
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
          (?:(?! (?<![\w.])(eval|Function)\( | \bvm\.runIn | \$where:\s*` | \b(ejs|pug)\.(render|compile)\( ).)*+ .+
      - pattern-either:
          - pattern: eval($CODE)
          - pattern: new Function(..., $CODE)
          - pattern: Function(..., $CODE)(...)
          - pattern: "({$where: `...${$CODE}...`})"
          # A record's text, in an engine whose templates run code.
          - pattern-regex: |-
              (?x) \b(?:ejs|pug)\.(?:render|compile)\((?!req|ctx|body|config|opt|settings)
              \w+\.(?:template|body|content|subject|text|html)\b(?!\.)
          - patterns:
              - pattern: vm.$RUN($CODE, ...)
              - metavariable-regex: {metavariable: $RUN, regex: 'runIn\w*Context$'}
              - metavariable-regex: {metavariable: $CODE, regex: '[\w.]*(?i:code|source|script|expr\w*|formula)$'}
      - pattern-not: eval("...")
      - pattern-not: new Function(..., "...")
      - pattern-not: Function(..., "...")(...)

  - id: javascript-submitted-code
    languages: [javascript, typescript]
    severity: WARNING
    message: Submitted code is saved and run with the server's own rights.
    metadata:
      cwe: CWE-94
      confidence: MEDIUM
      fix: Run it in a sandbox that has no network and none of the server's files.
    paths: {use: outside-tooling}
    pattern-regex: |-
      (?xs) \A (?=.*?child_process)
      (?=.*?(?:\b(?:req|request)\.(?:body|json)|@Injectable|\blanguage\b))
      (?=.*?(?:['"`](?:python3?|node|bash|ruby|php|perl|go[ ]run)[ '"]|process\.execPath))
      (?!.*?(?:docker|podman|nsjail|firejail|bwrap|-permission|py_compile|--check))
      .*? \bwriteFile(?:Sync)?\([^;\n]*,[ ][\w.]*(?i:code|source|script)\b
      .*? \K (?<![\w.])(?:cp\.|child_?[pP]rocess\.)?(?:exec|spawn|fork)\w*\(
