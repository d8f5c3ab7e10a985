rules:
  - id: csharp-xpath-injection
    languages: [csharp]
    severity: ERROR
    message: Request data becomes part of an XPath expression.
    metadata:
      cwe: CWE-643
      confidence: HIGH
      fix: Select the nodes with a constant expression, and compare the value in C#.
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
          - pattern-regex: (?s)\A(?:(?!SelectNodes|SelectSingleNode|XPathSelect).)*+.+
          - pattern: $NODE.$SELECT($PATH, ...)
          - metavariable-regex: {metavariable: $SELECT, regex: '(SelectNodes|SelectSingleNode|XPathSelectElements?)$'}
          - focus-metavariable: $PATH
