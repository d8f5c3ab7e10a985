rules:
  - id: php-debug-mode
    languages: [php]
    severity: WARNING
    message: Debug output is switched on whatever the environment.
    metadata:
      cwe: CWE-489
      confidence: MEDIUM
      fix: Take the setting from the environment, and leave it off by default.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x)
            ini_set\(\s*['"]display_errors['"],\s*['"]?(?i:1|on|true)\b
          | define\(\s*['"]WP_DEBUG['"],\s*true
          | env\(['"]APP_DEBUG['"],\s*true
          | ->addErrorMiddleware\(\s*true
          | ['"]displayErrorDetails['"]\s*=>\s*true
      - use: outside-comments
      - use: outside-opt-in
