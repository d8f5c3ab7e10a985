rules:
  - id: javascript-csrf-disabled
    languages: [javascript, typescript]
    severity: WARNING
    message: The framework's defence against forged requests is switched off.
    metadata:
      cwe: CWE-352
      confidence: MEDIUM
      fix: Leave the check on, and exempt only routes that use no cookies.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) \b(?: (?:csrf(?:Prevention|Protection)?|checkOrigin):\s*false | disableCSRFCheck:\s*true
                   | csrf:\s*\{\s*enabled?:\s*false | trustedOrigins:\s*\[['"]\*['"]
                   | ignoreMethods:\s*\[[^\]]*['"]POST )
      - pattern-inside: "({...})"
