rules:
  - id: php-code-injection
    languages: [php]
    severity: ERROR
    message: Request data is evaluated as code or as a template, or names the code to run.
    metadata:
      cwe: CWE-94
      confidence: HIGH
      fix: Choose the code or template from a fixed table, and pass request data to it as a value.
    mode: taint
    options: {use: known-calls-options}
    pattern-sources:
      - use: request
      - use: request-words
    pattern-propagators:
      - use: text-calls
      - use: escaping-calls
    pattern-sanitizers:
      - use: sanitizers
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!eval\s*\(|create_function|createTemplate|Blade::|string:|call_user_func).)*+.+
          - pattern-either:
              - pattern: eval($CODE)
              - pattern: create_function($PARAMETERS, $CODE)
              - pattern: $TWIG->createTemplate($CODE, ...)
              - pattern: Blade::render($CODE, ...)
              - pattern: Blade::compileString($CODE)
              - pattern: $SMARTY->$SHOW("string:" . $CODE, ...)
              - patterns:
                  - pattern: $CALL($CODE, ...)
                  - metavariable-regex: {metavariable: $CALL, regex: '\\?call_user_func(_array)?$'}
                  - metavariable-regex: {metavariable: $CODE, regex: '\$(_[A-Z]+\[[^\]]*\]|\w+)$'}
          - focus-metavariable: $CODE
