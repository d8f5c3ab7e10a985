rules:
  - id: ruby-xss
    languages: [ruby]
    severity: ERROR
    message: Request data is written into an HTML response without escaping.
    metadata:
      cwe: CWE-79
      confidence: HIGH
      fix: Escape the value with ERB::Util.html_escape, or render it through a template that escapes.
    paths: {use: outside-tests}
    mode: taint
    options: {use: known-calls-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: text-calls
    pattern-sanitizers:
      - use: sanitizers
      - pattern-regex: '[@\w]+(\[[^\]\n]*\]|\.\w+)*?\.(to_json\b|gsub\([^\n]*&lt;[^\n]*\))'
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!html_safe|\braw[ (]).)*+.+
          - pattern-either:
              - pattern: $HTML.html_safe
              - pattern: raw($HTML)
              - pattern: helpers.raw($HTML)
          - focus-metavariable: $HTML
      # The text that a Sinatra route ends with is sent as HTML.
      - patterns:
          - pattern-regex: (?s)\A(?=(?:(?![sS]inatra).)*+.)(?:(?!before[ ][^\n]*\s*content_type[ (]+(?!:html)).)*+\z
          - pattern-regex: |-
              (?xm) ^([ ]*)(get|post|put|patch|delete)\b.*[ ]do\b.*\n
              (\1[ ](?!.*content_type[ (]+(?!:html|.text/html)).*\n|\n)*+ \1end
          - pattern-regex: |-
              (?xm) ^[ ]*(return[ ]|halt[ ]\d+,[ ]|body[ ])? \K (
                  ".*" (?=\n[ ]*(end|else)\b|[ ](if|unless)[ ])
                | (html|page)$
                | <<[~-]?HTML
              )
