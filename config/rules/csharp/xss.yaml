rules:
  - id: csharp-xss
    languages: [csharp]
    severity: ERROR
    message: Request data is written into an HTML response without escaping.
    metadata:
      cwe: CWE-79
      confidence: HIGH
      fix: Encode the value with WebUtility.HtmlEncode, or render it through a Razor view.
    paths: {use: outside-tests}
    mode: taint
    options: {use: known-calls-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: text-calls
    pattern-sanitizers:
      - use: sanitizers
      - pattern-regex: '[\w.]+(\.Replace\("[^\n]*?"\))*?\.Replace\("<", "&lt;"\)'
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!text/html|Text\.Html|HtmlString|MarkupString|Html\.Raw|Response\.Write\().)*+.+
          - pattern-either:
              - pattern: new HtmlString($HTML)
              - pattern: new MarkupString($HTML)
              - pattern: Html.Raw($HTML)
              - pattern: Response.Write($HTML)
              - patterns:
                  - pattern: $SEND($HTML, $TYPE, ...)
                  - metavariable-regex: {metavariable: $SEND, regex: '(\w+\.)?(Content|Text)$'}
                  - metavariable-regex: {metavariable: $TYPE, regex: .*(text/html|Text\.Html)}
          - focus-metavariable: $HTML
      - pattern-regex: |-
          (?x)
            ContentType[ ]=[ ]"text/html[^;\n]*(;[^;\n]*")?; [^}]*? Response\.WriteAsync\( \K.*
          | \bContentResult\b (?=[^;]*text/html) [^;]*? \bContent[ ]=[ ] \K(\$@?".*"|\w+)
