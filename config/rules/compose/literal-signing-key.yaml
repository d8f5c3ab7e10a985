rules:
  - id: compose-literal-signing-key
    languages: [yaml]
    severity: WARNING
    message: A key that signs sessions or tokens is written in the compose file.
    metadata:
      cwe: CWE-798
      confidence: MEDIUM
      fix: Take the key from a variable with no default, or from a compose secret.
    paths: {use: outside-tests}
    patterns:
      - use: services
      - pattern-regex: |-
          (?xm) ^[ ]+ (?:-[ ]+)? ["']? \K
          (?:\w*(?:JWT|SESSION|COOKIE|TOKEN)_SECRET(?:_KEY)?|(?:DJANGO_|FLASK_|APP_)?SECRET_KEY(?:_BASE)?)
          (?=[:=][ ]*["']?(?:\$\{\w+:?-)?\w)  # a literal, or one as a variable's default
