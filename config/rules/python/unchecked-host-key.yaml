rules:
  - id: python-unchecked-host-key
    languages: [python]
    severity: WARNING
    message: The SSH client accepts any server's key.
    metadata:
      cwe: CWE-322
      confidence: MEDIUM
      fix: Load known host keys and keep the policy that rejects unknown ones.
    paths: {use: outside-tests}
    pattern-either:
      - patterns:
          - pattern: $CLIENT.set_missing_host_key_policy(...)
          - pattern-not-regex: Reject|\(\w*policy\)
      - pattern: asyncssh.connect(..., known_hosts=None, ...)
