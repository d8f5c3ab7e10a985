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

  # The same where the shell is a variable, has options, is started by another program or runs on another machine.
  other-shell:
    pattern-either:
      - patterns:
          - pattern-regex: exec\.Command\w*\((?s:.*)
          - pattern-either:
              - pattern: exec.Command($SHELL, "-c", $COMMAND, ...)
              - pattern: exec.CommandContext($CONTEXT, $SHELL, "-c", $COMMAND, ...)
          - metavariable-regex: {metavariable: $SHELL, regex: '(?i)[\w.]*(sh|shell)(path|bin)?$|.*"SHELL"'}
      - pattern-regex: |-
          (?x) (?:
              exec\.Command\w*\([^()\n]*"(?:[\w/]*/)?(?:ba)?sh",[ ](?:"-[a-z]+",[ ]"-c"|"-[eux]+c"),[ ]
            | exec\.Command\w*\([^()\n]*",[ ](?:[\w.]+,[ ])*"(?:[\w/]*/)?(?:ba)?sh",[ ]"-c",[ ]
            | exec\.Command\w*\([^()\n]*"(?:powershell|pwsh)(?:\.exe)?",[ ](?:"[\w-]+",[ ])+"-Command",[ ]
            | exec\.Command\w*\((?:\w+,[ ])?"(?:sudo|nohup|nice|timeout",[ ]"\w+)",[ ](?=\w)  # runs what it is given
            | exec\.Command\w*\((?:\w+,[ ])?"ssh",.*,[ ](?=(?:fmt\.Sprintf\()?"[\w./][^"]*[ ])  # a remote command
            | syscall\.Exec\(.*sh",[ ]"-c",[ ](?=.*\})
            | \b(?:ssh)?[sS]ession\.(?:Run|Output|CombinedOutput)\(
          ) (?P<COMMAND>(?:[^(),}"`]++|"(?:\\.|[^"\\])*+"|`[^`]*+`|(\((?:[^()]++|(?-1))*\)))++)
      # The arguments are a slice, or the script is the shell's input.
      - pattern-regex: |-
          (?x) (?:
              :=[ ]\[\]string\{"-c",[ ](?=(?:.*\n){1,8}?.*Command\w*\((?:\w+,[ ])?"(?:[\w/]*/)?(?:ba)?sh",)
            | Command\w*\((?:\w+,[ ])?"(?:[\w/]*/)?(?:ba)?sh"\)(?:.*\n){1,5}?.*\.Stdin[ ]=[ ]
          ) (?P<COMMAND>.*[^}\n])

  shell-sanitizers:
    - use: sanitizers
    - use: shell-quoted
    - use: other-text
    # Single quotes are closed round each quote.
    - pattern-regex: strings\.Replace(All)?\([^\n]*?, ["`]'["`], ["`]'[\\"]+'["\\]*'["`](, -1)?\)
    - pattern-regex: |-
        (?xs) (?: \G(?!\A) | NewReplacer\(["`]'["`],[ ]["`]'[\\"]+'["\\]*'["`]\) ) .*?
        \.Replace\( \K (?:[^(),]++|(\((?:[^()]++|(?-1))*\)))++ (?=\))
    # All that a shell acts on is turned away.
    - by-side-effect: true
      patterns:
        - use: rejection
        - pattern-regex: |-
            (?x) \bif[ ](?:strings\.ContainsAny\()? \K (?P<VALUE>[\w.]++)
            (?=(?:.*[ ]strings\.ContainsAny\(\k<VALUE>)?,[ ](?=.*;)(?=.*&)(?=.*\|)(?=.*\$).*`)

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
      - use: shell-sanitizers
    pattern-sinks:
      - patterns:
          - pattern-either:
              - use: shell-sink
              - use: other-shell
              - pattern: exec.Command($COMMAND, ...)
              - pattern: exec.CommandContext($CONTEXT, $COMMAND, ...)
          # The first of a list that starts with a constant.
          - pattern-not-regex: |-
              (?s)\b(\w+) := (?:append\()?\[\]string\{"(?:(?!\n\}).)*?\Kexec\.Command\w*\((?:\w+, )?\1\[0\]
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
      - use: shell-sanitizers
    pattern-sinks:
      - requires: PASTED
        patterns:
          - pattern-regex: (?s)\A(?:(?!"(-l?c|/[cC]|-Command)").)*+.+
          - use: shell-sink
          - focus-metavariable: $COMMAND

  - id: go-dynamic-shell
    languages: [go]
    severity: WARNING
    message: A shell runs a command that is put together from variables.
    metadata:
      cwe: CWE-78
      confidence: LOW
      fix: Call exec.Command() with a constant program and one argument for each value, with no shell.
    paths: {use: outside-tests}
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      # What comes from these is for the rules above.
      - use: request
      - use: argument
      # A field, an item of a list, or a row's column.
      - label: DATA
        pattern-regex: (?<![\w.])(?!cfg\.|conf|opts\.|os\.)[a-z]\w*+(?:\.\w++|\[\w+\])++(?!\()|range \K\w+
      - label: DATA
        by-side-effect: true
        pattern-regex: (?:\.Scan\(|\G(?!\A), )&\K\w+
      - label: PASTED
        requires: DATA
        pattern-either: {use: built-text}
    pattern-propagators:
      - use: containers
    pattern-sanitizers:
      - use: harmless-call
      - use: harmless-verb
      - use: named-cleaner
      - use: shell-quoted
    pattern-sinks:
      - requires: PASTED and not INPUT and not __SOURCE__
        patterns:
          - pattern-regex: (?s)\A(?:(?!"(-l?c|/[cC]|-Command)").)*+.+
          - use: shell-sink
          - focus-metavariable: $COMMAND
