rules:
  - id: csharp-csrf-disabled
    languages: [csharp]
    severity: WARNING
    message: Protection against cross-site request forgery is switched off.
    metadata:
      cwe: CWE-352
      confidence: MEDIUM
      fix: Exempt only the actions that prove their sender in another way, such as signed webhooks.
    paths: {use: outside-tests}
    patterns:
      # These callers have no session to abuse, and an error page changes nothing.
      - pattern-regex: (?s)\A(?:(?!(?i:"/?api|ApiController|hook|callback|bearer|openid|saml)|ErrorModel).)*+\z
      - pattern-regex: |-
          \[IgnoreAntiforgeryToken\b|new[ ]IgnoreAntiforgeryTokenAttribute
      - use: outside-comments
