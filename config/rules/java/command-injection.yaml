shared:
  # Calls that run $COMMAND as a command line.
  shell-sink:
    patterns:
      - pattern-regex: (?s)\A(?:(?!\.exec\(|ProcessBuilder|CommandLine\.parse|ChannelExec).)*+.+
      - pattern-either:
          - pattern: CommandLine.parse($COMMAND)
          - pattern: (ChannelExec $CHANNEL).setCommand($COMMAND)
          - patterns:
              - pattern-either:
                  - pattern: Runtime.getRuntime().exec($COMMAND, ...)
                  - pattern: (Runtime $RUNTIME).exec($COMMAND, ...)
                  - pattern: new ProcessBuilder($COMMAND, ...)
                  - pattern: (ProcessBuilder $BUILDER).command($COMMAND, ...)
              - pattern-either:
                  # With no shell in the file, a list's elements are only arguments.
                  - pattern-regex: |-
                      (?xis) \A (?=(?:(?!"(?:-l?c|/c|-command)").)*+.)
                      (?:(?!(?:\b(?:ba|z|da)?sh|cmd|\.exe)"|shell).)*+.+
                  - pattern-inside: $RUNTIME.exec((String $TEXT), ...)
                  - pattern-inside: $RUNTIME.exec($LEFT + $RIGHT, ...)
                  - pattern-inside: $RUNTIME.exec(String.format(...), ...)
                  - pattern-inside: new ProcessBuilder((String $TEXT), ...)
                  - pattern-inside: new ProcessBuilder($TEXT.split(...))
          - pattern: new ProcessBuilder($SHELL, "=~/^(-l?c|.[cC]|-Command)$/", $COMMAND)
          - pattern: $BUILDER.command($SHELL, "=~/^(-l?c|.[cC]|-Command)$/", $COMMAND)

  shell-sanitizers:
    - use: sanitizers
    - pattern-regex: \b\w+\.replace\("'", "'(?:\\\\'|\\"'\\")'"\)

rules:
  - id: java-command-injection
    languages: [java]
    severity: ERROR
    message: Request data reaches a shell command or names the program to run.
    metadata:
      cwe: CWE-78
      confidence: HIGH
      linked: true
      fix: Give ProcessBuilder a constant program and one argument for each value, with no shell.
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: containers
    pattern-sanitizers:
      - use: shell-sanitizers
    pattern-sinks:
      - patterns:
          - use: shell-sink
          - pattern-not-regex: |-
              (?x)
              (String\[\]\s*\{|(asList|List\.of)\(|ProcessBuilder\(|command\()  # a list of words
              \s*" (?!(/\w+)*/?((ba|z|da)?sh|cmd|powershell)\b)                 # whose first is no shell
              [^" ]*"\s*,                                                       # but a constant program
          - focus-metavariable: $COMMAND

  - id: java-shell-interpolation
    languages: [java]
    severity: ERROR
    message: A method's argument is pasted into a command line unquoted.
    metadata:
      cwe: CWE-78
      confidence: MEDIUM
      fix: Give ProcessBuilder a constant program and one argument for each value, with no shell.
    paths: {use: outside-tests}
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: argument
      - label: PASTED
        requires: INPUT
        pattern-either: {use: built-text}
    pattern-sanitizers:
      - use: shell-sanitizers
    pattern-sinks:
      - requires: PASTED
        patterns:
          - pattern-regex: (?s)\A(?:(?!\.exec\(|ProcessBuilder).)*+.+
          - pattern-either:
              - patterns:
                  - pattern-either:
                      - pattern: Runtime.getRuntime().exec($COMMAND, ...)
                      - pattern: (Runtime $RUNTIME).exec($COMMAND, ...)
                  - pattern-not: $RUNNER.exec((String[] $WORDS), ...)
                  - pattern-not-regex: new String\[\]|toArray
              - pattern: Runtime.getRuntime().exec(new String[] {$SHELL, "-c", $COMMAND}, ...)
              - pattern: new ProcessBuilder("=~/.*(sh|cmd|cmd.exe)$/", "=~/^(-c|.[cC])$/", $COMMAND)
          - focus-metavariable: $COMMAND
