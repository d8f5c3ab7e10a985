rules:
  - id: php-regex-injection
    languages: [php]
    severity: WARNING
    message: Request data is compiled as a regular expression, which can be made to run for very long.
    metadata:
      cwe: CWE-1333
      confidence: MEDIUM
      fix: Pass the value through preg_quote, or search for it with str_contains.
    mode: taint
    options: {use: known-calls-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: text-calls
    pattern-sanitizers:
      - use: sanitizers
    pattern-sinks:
      - patterns:
          - pattern-regex: \bpreg_(?!quote)\w+\(\s*(\$|"[^"\n]*\$\w|'[^'\n]*'\s*\.|"[^"\n]*"\s*\.)[^;]*
          - pattern: $MATCH($PATTERN, ...)
          - metavariable-regex: {metavariable: $MATCH, regex: '\\?preg_(match(_all)?|replace(_callback)?|split|grep)$'}
          - focus-metavariable: $PATTERN
