rules:
  - id: workflow-excess-privilege
    languages: [yaml]
    severity: WARNING
    message: The workflow's token may write everything, or a step is handed every secret.
    metadata:
      cwe: CWE-250
      confidence: HIGH
      fix: Name only the permissions and secrets that the job needs.
    patterns:
      - pattern-regex: (?ms)\A(?=(?:(?!^jobs:)[^\n]*+\n)*+jobs:).+
      - pattern-regex: (?m)^[^\n#]*?\K(?:\bpermissions:[ ]*["']?write-all|\bto(?:JSON|Json)\(\s*secrets\s*\))
