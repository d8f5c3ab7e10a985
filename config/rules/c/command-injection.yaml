rules:
  - id: c-command-injection
    languages: [c, cpp]
    severity: ERROR
    message: Data from the network reaches a shell command or names the program to run.
    metadata:
      cwe: CWE-78
      confidence: HIGH
      fix: Call execv() with a constant program and one argument for each value, with no shell.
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
          - pattern-regex: (?s)\A(?:(?!\b(?:system|_?popen|exec[lv]p?e?)\().)*+.+
          - pattern-either:
              - patterns:
                  - pattern-either:
                      - patterns:
                          - pattern: $RUN($COMMAND, ...)
                          - pattern-not: $RUN($TEXT.c_str(), ...)
                      - pattern: $RUN($COMMAND.c_str(), ...)
                  - metavariable-regex: {metavariable: $RUN, regex: '(std)?(::)?(system|_?popen|exec[lv]p?e?)$'}
              - patterns:
                  - pattern: $RUN($SHELL, $NAME, "-c", $COMMAND, ...)
                  - metavariable-regex: {metavariable: $SHELL, regex: '".*\b(ba)?sh"'}
          - focus-metavariable: $COMMAND

  - id: c-shell-interpolation
    languages: [c, cpp]
    severity: WARNING
    message: A function's argument or the program's input is pasted into a shell command.
    metadata:
      cwe: CWE-78
      confidence: MEDIUM
      fix: Call execv() with a constant program and one argument for each value, with no shell.
    paths: {use: outside-tests}
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - pattern-regex: \bargv\[[1-9a-z]\w*\]
      - by-side-effect: true
        patterns:
          - pattern-regex: \b(?:fgets\(|scanf\("%\d*s",|getline\((?:std::)?cin,|cin[ ]>>)[ ]?(?P<DATA>\w+)
          - focus-metavariable: $DATA
      # Text, unless its name says that it is meant for the shell.
      - patterns:
          - pattern-regex: |-
              (?x) \b(?:char\s*\*|string(?:_view)?\s*&?)\s*+
              (?!\w*(?:cmd|command|prog|arg|opt|flags|editor|script|line))
              (?P<PARAMETER>\w+) (?=\s*(?:,[^(){};]*)?\)[\s\w]*\{)
          - focus-metavariable: $PARAMETER
    pattern-propagators:
      - use: text-flows
    pattern-sanitizers:
      - use: sanitizers
    pattern-sinks:
      - patterns:
          - pattern-regex: |-
              (?xs) (?: printf\([^;]*%s | strn?cat\( | "\s*(?:\+|<<) | \+= )  # the function builds text first
              (?:(?!\n\}).)*?\b(?:system|_?popen)\((?:(?!\n\}).)*+
          - pattern-regex: \b(?:system|_?popen)\((?P<COMMAND>\w+(?:\.str\(\))?(?:\.c_str\(\))?)[,)]
          - use: offline
          - focus-metavariable: $COMMAND
