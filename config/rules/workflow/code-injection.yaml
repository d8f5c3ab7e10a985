rules:
  - id: workflow-code-injection
    languages: [yaml]
    severity: ERROR
    message: Text that a stranger wrote is pasted into the code of a github-script step.
    metadata:
      cwe: CWE-94
      confidence: HIGH
      fix: Read the value from context.payload, or from process.env after putting it in the step's env.
    patterns:
      - use: jobs
      - pattern-either:
          - use: written-text
          - patterns:
              - use: git-text
              - use: open-to-forks
      - pattern-inside: "script: ..."
      # JSON is a literal in JavaScript.
      - pattern-not-regex: (?i)(?<!["'`])\$\{\{\s*toJSON\(
