shared:
  # Text that holds an HTML tag.
  markup: (?s).*?</?(h[1-6]|html|body|div|span|p|a|b|i|em|strong|li|ul|td|tr|br|pre|img|input|script|title|form)[ />]

rules:
  - id: go-xss
    languages: [go]
    severity: ERROR
    message: Request data is written into an HTML response without escaping.
    metadata:
      cwe: CWE-79
      confidence: HIGH
      fix: Render with html/template, or wrap each value in html.EscapeString().
      linked: true
    paths: {use: outside-tests}
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - label: INPUT
        pattern-either:
          - use: read-request
      - label: HTML
        requires: INPUT
        patterns:
          - pattern-regex: (?s)\A(?:(?!</?[a-z]\w*[ />]).)*+.+
          - pattern-either:
              - pattern: $TEXT + $REST
              - pattern: $REST + $TEXT
              - pattern: fmt.Sprintf($TEXT, ...)
          - metavariable-regex:
              metavariable: $TEXT
              regex: {use: markup}
    pattern-sanitizers:
      - use: sanitizers
    pattern-sinks:
      # net/http sniffs the content type, so only markup, or a body that starts with the input, is served as HTML.
      - requires: INPUT
        patterns:
          - pattern-either:
              - pattern: template.HTML($BODY)
              - pattern: template.JS($BODY)
              - patterns:
                  - pattern: fmt.Fprintf($WRITER, $FORMAT, ..., $BODY, ...)
                  - metavariable-regex:
                      metavariable: $FORMAT
                      regex: {use: markup}
              - patterns:
                  - pattern-regex: (?s)\.Set\("Content-Type", "text/html.*?\n\}
                  - pattern-either:
                      - pattern: fmt.$PRINT(w, ..., $BODY, ...)
                      - pattern: w.Write($BODY)
          - focus-metavariable: $BODY
      - requires: HTML
        patterns:
          - pattern-either:
              - patterns:
                  - pattern-either:
                      - pattern: fmt.$PRINT($WRITER, $BODY)
                      - pattern: io.WriteString($WRITER, $BODY)
                      - pattern: $WRITER.Write($BODY)
                  - metavariable-regex: {metavariable: $WRITER, regex: '(r?w|resp?|response|writer|\w+\.Writer)$'}
              - pattern: $CONTEXT.HTML($STATUS, $BODY)
              - pattern: $CONTEXT.Data($STATUS, "=~/text.html/", $BODY)
          - focus-metavariable: $BODY
