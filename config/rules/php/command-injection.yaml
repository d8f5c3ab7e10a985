rules:
  - id: php-command-injection
    languages: [php]
    severity: ERROR
    message: Request data reaches a shell command or names the program to run.
    metadata:
      cwe: CWE-78
      confidence: HIGH
      fix: Pass the arguments as an array to proc_open or Process, or wrap each in escapeshellarg.
    mode: taint
    options: {use: known-calls-options}
    pattern-sources:
      - use: request
      - use: request-words
    pattern-propagators:
      - use: text-calls
      - use: escaping-calls
    pattern-sanitizers:
      - use: sanitizers
      # In an array, only the first item names the program.
      - pattern-regex: \[\s*['"](?!(/\w+)*/?(ba|z)?sh['"])[\w/.-]+['"]\s*,(?:[^\[\]]++|\[[^\[\]]*\])*\]
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!exec\s*\(|system\s*\(|passthru|popen|proc_open|Process).)*+.+
          - pattern: $RUN($COMMAND, ...)
          - metavariable-regex:
              metavariable: $RUN
              regex: |-
                \\?(shell_exec|exec|system|passthru|popen|proc_open|Process::(run|start|fromShellCommandline))$
          - focus-metavariable: $COMMAND
      # Backticks, where an expression starts.
      - pattern-regex: (?m)^[ \t]*(\$\w+\s*\.?=|echo|print|return)\s*\K`[^`\n]+`(?=\s*;)
