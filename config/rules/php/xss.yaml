shared:
  # Where text becomes part of a page.
  page:
    patterns:
      # A script that names another type for its reply writes no HTML.
      - pattern-regex: (?s)\A(?:(?!(?i:content-type)['"]?\s*(:|,|=>)\s*['"]?(application/|image/|text/(?!html))).)*+\z
      - pattern-either:
          - patterns:
              - pattern: $WRITE(..., $HTML, ...)
              - metavariable-regex: {metavariable: $WRITE, regex: '(echo|<\?=|print|die|exit|wp_die|print_r)$'}
              - pattern-not: print_r($VALUE, true)
          - patterns:
              - pattern: printf($FORMAT, ..., $HTML, ...)
              - metavariable-regex: {metavariable: $FORMAT, regex: '(?s).*%[\d$]*s'}
          - patterns:
              - pattern-either:
                  - pattern: response($HTML, ...)
                  - pattern: new Response($HTML, ...)
                  - pattern: new HtmlString($HTML)
                  - pattern: $RESPONSE->getBody()->write($HTML)
              - metavariable-regex: {metavariable: $HTML, regex: '(?s)[''"<]|\$(html|page|out\w*|body|content)$'}
          # Markup that is put together to be shown elsewhere.
          - patterns:
              - pattern-either:
                  - pattern: return $HTML;
                  - patterns:
                      - pattern: $PAGE .= $HTML
                      - metavariable-regex: {metavariable: $PAGE, regex: '(?i)\$(\w*html|page)\b'}
                      # If the file shows it, that is the place to report.
                      - pattern-regex: (?s)\A(?:(?!(echo|print|<\?=)[^;\n]*\$(\w*html|page)\b).)*+\z
              - metavariable-regex: {metavariable: $HTML, regex: '(?s)[''"]\s*<[a-zA-Z!]'}
      - focus-metavariable: $HTML

  html-sanitizers:
    - use: sanitizers
    # A hand-written escaper.
    - pattern-regex: str_replace(?=[^\n]*&lt;)(\((?:[^()]++|(?-1))*\))

  # Rows read from a database.
  rows:
    pattern-regex: |-
      (?x) ( \$\w+->(query\([^;]*?\)->)?(fetch(All|_assoc|_array|_object|_all|Array|Object)?|get_(results|row))
           | \b(mysqli?|pg)_fetch_(assoc|array|object|all) )
      (\((?:[^()]++|(?-1))*\))

  # Only a field that is named like free text is taken to hold markup.
  free-text:
    label: TEXT
    requires: __SOURCE__
    pattern-regex: |-
      (?x) \$\w+ (\[['"]?|->) \w*?
      (name|title|subject|comment|message|body|content|text|bio|description|note|author|review)
      (['"]?\]|\b(?!\())

  # The file writes a request's data to a table that it also reads, and does not escape it on the way in.
  stores-requests: |-
    (?xis) \A
    (?=(?:(?!\$_(POST|GET|REQUEST)\b).)*+.+)
    (?=(?:(?!(?<!\?)[=,\[]\s*(htmlspecialchars|htmlentities|strip_tags|sanitize\w*|clean\w*)\s*\().)*+\z)
    (?=(?:(?!insert\s+into\s).)*+insert\s+into\s+`?(\w+))
    (?:(?!from\s+`?\3\b).)*+ .+

rules:
  - id: php-xss
    languages: [php]
    severity: ERROR
    message: Request data is written into an HTML response without escaping.
    metadata:
      cwe: CWE-79
      confidence: HIGH
      fix: Escape the value with htmlspecialchars, or render it through a template that escapes.
    paths: {use: outside-tests}
    mode: taint
    options: {use: known-calls-options}
    pattern-sources:
      - use: request
      - use: request-words
    pattern-propagators:
      - use: text-calls
    pattern-sanitizers:
      - use: html-sanitizers
    pattern-sinks:
      - use: page

  - id: php-persistent-xss
    languages: [php]
    severity: ERROR
    message: Text that this file stores from a request is written into HTML without escaping.
    metadata:
      cwe: CWE-79
      confidence: MEDIUM
      fix: Escape the value with htmlspecialchars where it is written out.
    paths: {use: outside-tests}
    mode: taint
    options: {use: known-calls-options}
    pattern-sources:
      - patterns:
          - pattern-regex: {use: stores-requests}
          - use: rows
      - use: free-text
    pattern-propagators:
      - use: text-calls
    pattern-sanitizers:
      - use: html-sanitizers
    pattern-sinks:
      - requires: TEXT
        patterns:
          - pattern-regex: {use: stores-requests}
          - use: page

  - id: php-stored-xss
    languages: [php]
    severity: WARNING
    message: Stored text is written into an HTML response without escaping.
    metadata:
      cwe: CWE-79
      confidence: MEDIUM
      fix: Escape the value with htmlspecialchars where it is written out.
    paths: {use: outside-tests}
    mode: taint
    options: {use: known-calls-options}
    pattern-sources:
      - patterns:
          - use: rows
          - pattern-not-regex: {use: stores-requests}
      - use: free-text
    pattern-propagators:
      - use: text-calls
    pattern-sanitizers:
      - use: html-sanitizers
    pattern-sinks:
      - requires: TEXT
        patterns:
          - pattern-regex: (?s)\A(?:(?!fetch|->get_r).)*+.+
          - use: page
