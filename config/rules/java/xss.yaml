rules:
  - id: java-xss
    languages: [java]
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
      # What a file, a process or a query yields is not the request's own text.
      - pattern-regex: |-
          (?x) \b(
              new\s+[\w.]*(?:File\w*|ProcessBuilder|ObjectInputStream)  # a file, a process or a stream
            | Files\.\w+
            | \w+(?:\(\))?\. (?:
                exec                                                    # a command or a query
              | execute\w*
              | query\w*
              | search
              | evaluate
              | compile
              | prepare\w+
              | toJson                                                  # JSON
              | writeValueAsString
            )
          )
          (\((?:[^()]++|(?2))*\))                                       # with its balanced brackets
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!(getWriter|getOutputStream)\(\)).)*+.+
          - pattern-either:
              - pattern: $RESPONSE.getWriter().$WRITE(..., $BODY, ...)
              - pattern: $RESPONSE.getOutputStream().println($BODY)
              - patterns:
                  - pattern-inside: $TYPE $OUT = $RESPONSE.getWriter(); ...
                  - pattern: $OUT.$WRITE(..., $BODY, ...)
          - pattern-not-inside: $RESPONSE.setContentType(<... "=~/text.(plain|csv)|application/" ...>); ...
          - focus-metavariable: $BODY
      - patterns:
          - pattern-regex: (?s)\A(?=(?:(?!RestController|ResponseBody|ResponseEntity|ws\.rs).)*+.+)(?:(?!"<\w).)*+.+
          - pattern-either:
              - pattern: return $BODY;
              - pattern: $RESPONSE.ok($BODY)
              - pattern: $RESPONSE.body($BODY)
          - metavariable-regex:
              metavariable: $BODY
              regex: |-
                (?x)
                  (String\.format\()? "[^"]*                                            # a literal or a format
                  </?(h[1-6]|html|body|div|span|p|a|b|li|ul|td|br|pre|img|script)[ />]  # that holds a tag
                # or a variable named for it
                | html$
          - focus-metavariable: $BODY
