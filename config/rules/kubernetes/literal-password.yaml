rules:
  - id: kubernetes-literal-password
    languages: [yaml]
    severity: WARNING
    message: A password or signing key is written in a pod's environment.
    metadata:
      cwe: CWE-798
      confidence: MEDIUM
      fix: Keep it in a Secret that is not committed, and refer to that with valueFrom.
    paths: {use: outside-tests}
    patterns:
      - use: workload
      - pattern-regex: |-
          (?xm) ^[ ]+ -[ ]+ \K name:[ ]*["']? \w*(?:PASSWORD|(?:JWT|SESSION|CLIENT)_SECRET|SECRET_KEY) ["']?
          (?= \s+ value:[ ]*["']? (?!(?:true|false|yes|no)\b) \w )
