rules:
  - id: kotlin-command-injection
    languages: [kotlin]
    severity: ERROR
    message: Request data reaches a shell command or names the program to run.
    metadata:
      cwe: CWE-78
      confidence: HIGH
      fix: Give ProcessBuilder a constant program and one argument for each value, with no shell.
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
          - pattern-regex: (?s)\A(?:(?!ProcessBuilder|getRuntime\(\)).)*+.+
          - pattern-either:
              - patterns:
                  - pattern: $CALL($COMMAND, ...)
                  - metavariable-regex:
                      metavariable: $CALL
                      regex: |-
                        (?xs) ProcessBuilder$ | .*(?:Runtime\(\)|runtime)\s*\.exec$
                        | .*(?:Builder\(\)|[bB]uilder|pb)\s*\.command$
                  # A list that starts with a constant program holds only arguments, unless the file also names a shell.
                  - pattern-either:
                      - pattern-regex: (?s)\A(?:(?!"(?:-l?c|/c)").)*+.+
                      - pattern-regex: (?s)\A(?:(?!(?:[lL]istOf|arrayOf)\(\s*"[\w./-]+",).)*+\z
                  - metavariable-regex:
                      metavariable: $COMMAND
                      regex: (?!\*?\w+Of\(\s*"(?![\w/]*(?:\b(?:ba|z|da)?sh|cmd)\b)[\w./-]+",)
              - patterns:
                  - pattern: $CALL($SHELL, $FLAG, $COMMAND)
                  - metavariable-regex: {metavariable: $CALL, regex: '(?s)ProcessBuilder$|.*\.command$'}
                  - metavariable-regex: {metavariable: $FLAG, regex: '"(-l?c|/[cC]|-Command)"'}
          - focus-metavariable: $COMMAND

  - id: kotlin-dynamic-shell
    languages: [kotlin]
    severity: WARNING
    message: A function's argument is pasted into a shell command.
    metadata:
      cwe: CWE-78
      confidence: MEDIUM
      fix: Give ProcessBuilder a constant program and one argument for each value, with no shell.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?xs) [(,]\s*(\w++):\s*String\b (?:(?!\bfun\b).)*?
          (?: sh",\s*"-c",\s* | getRuntime\(\)\.exec\( ) \K "\w [^"]*? \$\{?\1\b
      - use: outside-comments
      - use: outside-handlers
