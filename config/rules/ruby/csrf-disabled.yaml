rules:
  - id: ruby-csrf-disabled
    languages: [ruby]
    severity: WARNING
    message: Protection against cross-site request forgery is switched off.
    metadata:
      cwe: CWE-352
      confidence: MEDIUM
      fix: Exempt only the actions that prove their sender in another way, such as signed webhooks.
    paths: {use: outside-tests}
    patterns:
      # These callers have no session to abuse.
      - pattern-regex: (?s)\A(?:(?!(?i:api|hook|callback|signature|bearer|saml|omniauth)).)*+\z
      - pattern-regex: |-
          (?xm)
            \b(skip_before_action[ ]:verify_authenticity_token|skip_forgery_protection) $
          | allow_forgery_protection[ ]=[ ]false
          | \b(disable[ ]:protection|set[ ]:protection,[ ]false)
      - use: outside-comments
