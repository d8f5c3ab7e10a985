shared:
  script:
    pattern-inside: "run: ..."

  # Git's text where a stranger chose it and the job holds secrets.
  strangers-git-text:
    patterns:
      - use: git-text
      - use: open-to-forks

rules:
  - id: workflow-command-injection
    languages: [yaml]
    severity: ERROR
    message: Text that a stranger wrote is pasted into a workflow's shell script.
    metadata:
      cwe: CWE-78
      confidence: HIGH
      fix: Put the expression in the step's env, and read that variable in quotes in the script.
    patterns:
      - use: jobs
      - pattern-either:
          - use: written-text
          - use: strangers-git-text
          # A variable is no protection when it is expanded as an expression again.
          - patterns:
              - pattern-regex: \$\{\{\s*env\.(?P<NAME>\w+)\s*\}\}
              - pattern-inside:
                  patterns:
                    - pattern-regex: (?s)\A(?P<FILE>.+)
                    - metavariable-pattern:
                        metavariable: $FILE
                        language: regex
                        pattern-regex: (?P<NAME>\w+):[ ]*["']?\$\{\{\s*github\.event\.\w+\.(?:title|body)\s*\}\}
      - use: script

  - id: workflow-shell-interpolation
    languages: [yaml]
    severity: WARNING
    message: A branch's name or a commit's text is pasted into a workflow's shell script.
    metadata:
      cwe: CWE-78
      confidence: MEDIUM
      fix: Put the expression in the step's env, and read that variable in quotes in the script.
    patterns:
      - use: jobs
      - use: git-text
      - use: script
      - pattern-not-inside: {use: open-to-forks}
