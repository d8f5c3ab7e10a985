rules:
  - id: rust-command-injection
    languages: [rust]
    severity: ERROR
    message: Request data reaches a shell command or names the program to run.
    metadata:
      cwe: CWE-78
      confidence: HIGH
      fix: Give Command a constant program and one argument for each value, with no shell.
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: text-flows
    pattern-sanitizers:
      - use: sanitizers
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!Command::new|Exec::shell).)*+.+
          - pattern-either:
              - patterns:
                  - pattern: $CALL($COMMAND)
                  - metavariable-regex:
                      metavariable: $CALL
                      regex: |-
                        (?xs) (?: (?:\w+::)* (?:Command::new|Exec::shell)
                          | .* "(?:[\w/]*/)?(?:(?:ba|z|da)?sh|cmd(?:\.exe)?|powershell|pwsh|python3?|node)"\)
                            \s*\.arg\("(?:-l?c|-e|/[cC]|-Command)"\)\s*\.arg
                        )$
              - patterns:
                  - pattern-either:
                      - pattern: $SHELL.args([$FLAG, $COMMAND, ...])
                      - pattern: $SHELL.args(&[$FLAG, $COMMAND, ...])
                  - metavariable-regex: {metavariable: $SHELL, regex: '(?s).*["/]((ba|z|da)?sh|cmd|powershell|pwsh)"'}
                  - metavariable-regex: {metavariable: $FLAG, regex: '"(-l?c|/[cC]|-Command)"'}
          - focus-metavariable: $COMMAND
