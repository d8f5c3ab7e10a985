rules:
  - id: go-loose-permissions
    languages: [go]
    severity: WARNING
    message: A file is left open to every user of the machine.
    metadata:
      cwe: CWE-732
      confidence: MEDIUM
      fix: Use 0o600 for a secret, and 0o644 or 0o755 for the rest.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) os\.Chmod\(.*,[ ](?:0o?[67][67][67]|os\.ModePerm)\) | syscall\.Umask\(0+\)
          | (?:os|ioutil)\.WriteFile\((?:
              .*,[ ](?:0o?777|os\.ModePerm)
            | (?![^,]*(?i:pub))[^,]*(?i:priv\w*key|secret|credential|\.key"|key\.pem|id_rsa).*,[ ]0o?6[46][46]
          )\)
      - pattern-not-inside: {use: comment}
