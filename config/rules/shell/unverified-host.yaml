rules:
  - id: shell-unverified-host
    languages: [bash]
    severity: WARNING
    message: SSH accepts any host's key, so the connection can be intercepted.
    metadata:
      cwe: CWE-322
      confidence: MEDIUM
      fix: Add the host's key to known_hosts, or use StrictHostKeyChecking=accept-new.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          \bStrictHostKeyChecking[= ]no\b(?!.*(?:localhost|127\.0\.0\.1))
      - use: live-code
