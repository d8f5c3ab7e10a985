rules:
  - id: php-csrf-disabled
    languages: [php]
    severity: WARNING
    message: Protection against cross-site request forgery is switched off.
    metadata:
      cwe: CWE-352
      confidence: MEDIUM
      fix: Exempt only the routes that prove their sender in another way, such as signed webhooks.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x)
            validateCsrfTokens\(\s*except:\s*\[\s*['"]/?\*['"]
          | extends[ ]Middleware\b (?<=VerifyCsrfToken[ ]extends[ ]Middleware) [^$]*
            \K\$except\s*=\s*\[\s*['"]/?\*['"]
          | ['"]csrf_protection['"]\]?\s*=>?\s*(?i:false)
      - use: outside-comments
