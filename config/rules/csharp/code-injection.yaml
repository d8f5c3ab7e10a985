rules:
  - id: csharp-code-injection
    languages: [csharp]
    severity: ERROR
    message: Request data is evaluated as code or as a template.
    metadata:
      cwe: CWE-94
      confidence: HIGH
      fix: Choose the code or template from a fixed table, and pass request data to it as a value.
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
          - pattern-regex: (?s)\A(?:(?!CSharpScript|AddScript|RunCompile|CompileRenderString).)*+.+
          - pattern-either:
              - pattern: CSharpScript.$RUN($CODE, ...)
              - pattern: $SHELL.AddScript($CODE, ...)
              - pattern: $RAZOR.RunCompile($CODE, $KEY, $TYPE, $MODEL)
              - pattern: $RAZOR.CompileRenderStringAsync($KEY, $CODE, ...)
          - focus-metavariable: $CODE
