rules:
  - id: kotlin-xss
    languages: [kotlin]
    severity: ERROR
    message: Request data is written into an HTML response without escaping.
    metadata:
      cwe: CWE-79
      confidence: HIGH
      fix: Render a template that escapes by default, or encode each value for HTML.
    paths: {use: outside-tests}
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: containers
    pattern-sanitizers:
      - use: sanitizers
      - pattern-regex: |-
          (?x) (?: \b\w++ (?:[?!]*\.\w++|\[[^\]]*\])*? [?!]*\. | \b )
          (?i: \w*(?:escape|encode|saniti[sz]e)\w* | Jsoup\.clean | forHtml | esc ) (\((?:[^()]++|(?1))*\))
          | \b\w++ (?:\s*\.\w+(?1))*? \s*\.replace\("<",[^()]*\)
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!Text\.Html|TEXT_HTML|text/html|ctx\.html\(|unsafe\s*\{|</\w+>).)*+.+
          - pattern-either:
              - patterns:
                  - pattern-either:
                      - pattern: $CALL($BODY, ...)
                      - pattern: $CALL(..., text = $BODY, ...)
                  - metavariable-regex: {metavariable: $CALL, regex: '(call\.)?respondText$'}
                  - pattern-regex: \b(?:call\.)?respondText(?=\((?:[^()]|(?1))*?Text\.Html)(\((?:[^()]++|(?1))*\))
              - patterns:
                  - pattern: $CALL($BODY, ...)
                  - metavariable-regex:
                      metavariable: $CALL
                      regex: |-
                        (?s)ctx\.html$|.*TEXT_HTML\)\s*\.body(?:Value\w*)?$|\w+\.writer\.(?:write|print\w*)$
                  - pattern-not-inside:
                      pattern-regex: (?s)contentType = "(?!text/html)(?:(?!\bfun\b).)*+
              - pattern-regex: \bunsafe\s*\{\s*(?:\+|raw\()\s*(?P<BODY>"[^"]*"|\w+)
              # What a handler returns, when it is markup.
              - patterns:
                  - pattern-inside:
                      pattern-regex: |-
                        (?xs) @(?:Get|Post|Request)Mapping\b (?![^\n]*(?:JSON|json|PLAIN|plain))
                        (?:(?!\bfun\b).)*+ fun (?:(?!\bfun\b|@\w+Mapping).)*+
                  - pattern-regex: |-
                      (?x) (?: \breturn\s+ | \)(?::\s*String)?\s*=\s* | \.(?:ok|body)\( )
                      (?P<BODY> (?="+\s*[^"\n]*?<(?:h[1-6]|html|body|div|span|p|a|b|li|ul|table|!DOCTYPE)[ >])
                                (?: """(?s:.*?)""" | "(?:\\.|[^"\\])*+" (?:\s*\+\s*[\w.]+)? )
                              | html\b )
          - focus-metavariable: $BODY
