rules:
  - id: go-csrf-disabled
    languages: [go]
    severity: WARNING
    message: Protection against requests forged by another site is switched off.
    metadata:
      cwe: CWE-352
      confidence: MEDIUM
      fix: Leave the CSRF check on, and keep the session cookie's SameSite at Lax or Strict.
    paths: {use: outside-tests}
    patterns:
      - pattern-either:
          - pattern-regex: EnableXSRF = false
          - pattern-regex: '(?:csrf\.|CSRF)Config\{[^{}]*?\K(?:Skipper|Next): +func\([^()]*\) bool \{\s*return true'
          - pattern-regex: \.Exempt(?:Glob\("/?\*"|Regexps?\("\^?/?\.\*")\)
          - pattern-regex: Name:\s+"\w*(?i:session)\w*"[^{}]*\KSameSite:\s+http\.SameSiteNoneMode
      - pattern-not-regex: (?s)(?i:[cx]srf).*\KSameSite:|SameSite:(?=.*(?i:[cx]srf))
      - pattern-not-inside: {use: comment}
