shared:
  # The file names a shell.
  shell:
    pattern-regex: (?s)\A(?:(?!"([\w/]*/)?((ba|z)?sh|cmd|powershell|pwsh)(\.exe)?").)*+.+

rules:
  - id: csharp-command-injection
    languages: [csharp]
    severity: ERROR
    message: Request data reaches a shell command or names the program to run.
    metadata:
      cwe: CWE-78
      confidence: HIGH
      fix: Start the program without a shell, and add each argument to ArgumentList.
    mode: taint
    options: {use: known-calls-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: text-calls
    pattern-sanitizers:
      - use: sanitizers
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!Process\.Start|StartInfo).)*+.+
          - pattern-either:
              - pattern: Process.Start($COMMAND, $ARGUMENTS)
              - pattern: new ProcessStartInfo($COMMAND, ...)
              - pattern: $PROCESS.StartInfo.FileName = $COMMAND
          - focus-metavariable: $COMMAND
      - pattern-regex: |-
          (?x) \bProcessStartInfo\b [^;]*? \bFileName[ ]=[ ] \K[^,;\n]+
          | \bProcess\.Start\( \K(\$"[^"\n]*"|[\w.]*(?i:command|cmd|program|name|path|tool)) (?=\);)
      - patterns:
          - use: process-arguments
          - use: shell
      - pattern-regex: |-
          (?x) ArgumentList\.Add\("[-/]c"\); \s* [\w.]+\.Add\( \K.*
          | ArgumentList[ ]=[ ]\{[ ]"[-/]c",[ ] \K(\$".*"|\w+)
