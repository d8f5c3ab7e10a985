shared:
  # Calls that give $COMMAND to a shell.
  shell-sink:
    patterns:
      - pattern-either:
          - pattern: exec.Command($SHELL, $FLAG, $COMMAND, ...)
          - pattern: exec.CommandContext($CONTEXT, $SHELL, $FLAG, $COMMAND, ...)
      - metavariable-regex:
          metavariable: $SHELL
          regex: '"(.*/)?((ba|z|da)?sh|cmd|powershell|pwsh)(\.exe)?"'
          constant-propagation: false
      - metavariable-regex: {metavariable: $FLAG, regex: '"(-l?c|/[cC]|-Command)"'}

rules:
  - id: go-command-injection
    languages: [go]
    severity: ERROR
    message: Request data reaches a shell command or names the program to run.
    metadata:
      cwe: CWE-78
      confidence: HIGH
      fix: Call exec.Command() with a constant program and one argument for each value, with no shell.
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
              - use: shell-sink
              - pattern: exec.Command($COMMAND, ...)
              - pattern: exec.CommandContext($CONTEXT, $COMMAND, ...)
          - focus-metavariable: $COMMAND

  - id: go-shell-interpolation
    languages: [go]
    severity: ERROR
    message: A function's argument or the program's input is pasted into a shell command unquoted.
    metadata:
      cwe: CWE-78
      confidence: MEDIUM
      fix: Call exec.Command() with a constant program and one argument for each value, with no shell.
    paths: {use: outside-tests}
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: argument
      - label: PASTED
        requires: INPUT
        pattern-either: {use: built-text}
    pattern-sanitizers:
      - use: sanitizers
    pattern-sinks:
      - requires: PASTED
        patterns:
          - pattern-regex: (?s)\A(?:(?!"(-l?c|/[cC]|-Command)").)*+.+
          - use: shell-sink
          - focus-metavariable: $COMMAND
