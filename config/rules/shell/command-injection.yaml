rules:
  - id: shell-command-injection
    languages: [bash]
    severity: ERROR
    message: Data from a web request is evaluated as a shell command.
    metadata:
      cwe: CWE-78
      confidence: HIGH
      fix: Call the program directly, with the value in quotes as one argument.
    patterns:
      - pattern-regex: |-
          (?xm) \b(?:eval|(?:ba)?sh[ ]-c)[ ] (?!')[^\n;|&]*? (?<!\\)\$\{?
            (?:QUERY_STRING|PATH_INFO|REQUEST_URI|HTTP_(?:USER_AGENT|REFERER|COOKIE))\b
          | \b(\w+)=[^\n]*\$\{?(?:QUERY_STRING|PATH_INFO|REQUEST_URI|HTTP_(?:USER_AGENT|REFERER|COOKIE))\b
            (?![^\n]*(?:\btr[ ]-\w*c|\[\^))
            (?s:(?!=~|\bcase[ ]).)*? \K \b(?:eval|(?:ba)?sh[ ]-c)[ ] (?!')[^\n;|&]*? (?<!\\)\$\{?\1\b
      - use: live-code

  - id: shell-dynamic-shell
    languages: [bash]
    severity: WARNING
    message: The script's argument or input is evaluated as a shell command.
    metadata:
      cwe: CWE-78
      confidence: MEDIUM
      fix: Call the program directly, with the value in quotes as one argument.
    paths: {use: outside-tests}
    patterns:
      - pattern-either:
          - pattern-regex: (?m)^(?:eval|(?:ba)?sh[ ]-c)[ ](?!"?set[ ]|.*'"\$@|'|"?\$\(|"?`)[^\n]*?(?<!\\)\$\{?[1-9@*]
          - patterns:
              - patterns:
                  - pattern-regex: \b(?:eval|(?:ba)?sh[ ]-c)[ ](?P<CODE>(?!"?set[ ]|.*'"\$@|'|"?\$\(|"?`)[^\n]*\$[^\n]*)
                  - metavariable-regex: {metavariable: $CODE, regex: '.*?(?<!\\)\$\{?(?P<NAME>\w+)'}
              - pattern-inside: {use: input}
          # By way of a variable that holds the command.
          - patterns:
              - pattern-regex: |-
                  (?xs) \b(\w+)="[^"\n$]+ (?:[^"\n]|\\")*? (?<!\\)\$\{?(?P<NAME>\w+)
                  (?=.*?\b(?:eval|(?:ba)?sh[ ]-c)[ ]"?\$\{?\1\b)
              - pattern-inside: {use: input}
      - use: live-code
