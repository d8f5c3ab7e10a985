rules:
  - id: go-unchecked-host-key
    languages: [go]
    severity: WARNING
    message: The SSH server's key is not checked.
    metadata:
      cwe: CWE-322
      confidence: MEDIUM
      fix: Use knownhosts.New() or ssh.FixedHostKey().
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: 'HostKeyCallback: +\Kssh\.InsecureIgnoreHostKey\(\)'
      - pattern-not-inside: {use: comment}
