rules:
  - id: c-format-string
    languages: [c, cpp]
    severity: ERROR
    message: Data from the network is used as a format string.
    metadata:
      cwe: CWE-134
      confidence: HIGH
      fix: Write the format as a constant, and pass the data as an argument for %s.
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: text-flows
    pattern-sanitizers:
      - use: sanitizers
    pattern-sinks:
      - patterns:
          - pattern-regex: |-
              (?x) \b (?: printf\( | (?:[fds]printf|syslog)\([^,()"]+, | snprintf\([^,"()]+,[^,";]+, )
              \s* (?P<FORMAT>[a-z]\w*(?:\.c_str\(\)|\("\w+"\))?) \s*[,)]
          - focus-metavariable: $FORMAT

  - id: c-dynamic-format
    languages: [c, cpp]
    severity: WARNING
    message: Text that is not a constant is used as a format string.
    metadata:
      cwe: CWE-134
      confidence: MEDIUM
      fix: Write the format as a constant, and pass the text as an argument for %s.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) \b (?: printf\( | (?:[fds]printf|syslog)\([^,()"]+, | snprintf\([^,"()]+,[^,";]+, )
          \s* (?P<NAME>[a-z]\w*)(?:\.c_str\(\)|(?<=argv)\[\w+\])? \s*\)
      - pattern-not-inside:
          patterns:
            - pattern-regex: (?s)\A(?P<FILE>.+)
            - metavariable-regex: {metavariable: $FILE, regex: '(?s).*?\b(?P<NAME>\w++)(?:\[\])?\s*=\s*(?:_\()?"[^"]'}
      - pattern-not-inside:
          pattern-regex: (?m)^[ \t]*\#[ \t]*define(?:.*\\\n)*.*
      - use: offline
      - use: live-code
