rules:
  - id: python-code-injection
    languages: [python]
    severity: ERROR
    message: Request data or typed input is evaluated as Python code or as a template.
    metadata:
      cwe: CWE-94
      confidence: HIGH
      fix: Parse the value (json.loads, ast.literal_eval), or pass it to a constant template as a variable.
      linked: true
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - pattern-either: {use: request}
      - pattern-regex: (?<![\w.])input(\((?:[^()]++|(?-1))*\))
    pattern-sanitizers:
      - use: sanitizers
    pattern-sinks:
      - patterns:
          - pattern-either:
              - pattern: eval($CODE, ...)
              - pattern: exec($CODE, ...)
              - pattern: render_template_string($CODE, ...)
              - pattern: flask.render_template_string($CODE, ...)
              - pattern: jinja2.Template($CODE, ...)
              - pattern: jinja2.Environment(...).from_string($CODE, ...)
              - pattern: django.template.Template($CODE, ...)
              - pattern: mako.template.Template($CODE, ...)
          - focus-metavariable: $CODE

  - id: python-dynamic-code
    languages: [python]
    severity: WARNING
    message: Text that is not a constant is evaluated as code.
    metadata:
      cwe: CWE-94
      confidence: LOW
      fix: Parse the value (json.loads, ast.literal_eval) unless the program wrote it itself.
    patterns:
      - pattern-regex: (?s)\A(?:(?!(?<![\w.])(eval|exec)\().)*+.+
      - pattern-either:
          - pattern: eval($CODE, ...)
          - pattern: exec($CODE, ...)
      - pattern-not: $RUN("...", ...)
