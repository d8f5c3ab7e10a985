rules:
  - id: ruby-command-injection
    languages: [ruby]
    severity: ERROR
    message: Request data reaches a shell command or names the program to run.
    metadata:
      cwe: CWE-78
      confidence: HIGH
      fix: Pass the program and each argument separately, as in system("ls", name).
    mode: taint
    options: {use: known-calls-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: text-calls
    pattern-sanitizers:
      - use: sanitizers
      - pattern-regex: '[@\w]+(\[[^\]\n]*\]|\.\w+)*?\.shell(escape|join)\b'
      # In an array, only the first item names the program.
      - pattern-regex: \[\s*['"](?!(/\w+)*/?(ba|z)?sh['"])[\w/.-]+['"]\s*,(?:[^\[\]]++|\[[^\[\]]*\])*\]
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!system|exec[ (]|spawn|popen|Open3).)*+.+
          - pattern-either:
              - pattern: $RUN($COMMAND, ...)
              - pattern: $RUN("=~/sh$/", "-c", $COMMAND, ...)
          - metavariable-regex:
              metavariable: $RUN
              regex: ((Kernel\.|Process\.|PTY\.)?(system|exec|spawn)|IO\.popen|Open3\.\w+)$
          - metavariable-regex: {metavariable: $COMMAND, regex: '(?![*{]|env\b)'}
          - focus-metavariable: $COMMAND
      - patterns:
          - pattern-regex: (?s)\A(?:(?!`[^`\n]*\#\{|%x).)*+.+
          - pattern: '`...`'
      # Kernel#open runs a name that starts with a bar.
      - pattern-regex: (?<![\w.])open\(\K(params\[[^\]\n]*\]|"\|[^\n]*")
