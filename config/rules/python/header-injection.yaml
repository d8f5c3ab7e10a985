rules:
  - id: python-header-injection
    languages: [python]
    severity: WARNING
    message: Decoded request data is written into a response header with its line breaks.
    metadata:
      cwe: CWE-113
      confidence: MEDIUM
      fix: Refuse a value that holds a line break, or encode it with urllib.parse.quote().
    paths: {use: outside-tests}
    mode: taint
    options: {use: known-calls-options}
    pattern-propagators:
      - use: text-calls
    pattern-sources:
      - use: request
      # The raw request line and headers hold no line break until they are decoded.
      - label: DECODED
        requires: __SOURCE__
        pattern-regex: \b[\w.]*(parse_qsl?|unquote\w*|loads)(\((?:[^()]++|(?-1))*\))
    pattern-sanitizers:
      - use: converted
      - use: after-test
      - by-side-effect: true
        pattern-regex: '["'']\\[rn]["''] (not )?in \K\w+'
      - pattern-regex: (?<![\w.])[\w.]++(?<=\.replace)(?=.*\\n)(\([^()]*\)(\.replace)?)++
    # The frameworks refuse line breaks in a header; http.server does not.
    pattern-sinks:
      - requires: DECODED
        patterns:
          - pattern-regex: |-
              (?xs) \A (?: \W++ | (?!
                # the file sends some other header with a value that is no constant
                send_header\( (?!(?i:["'](?:location|content-(?:length|type))["'])) (?!"[^"]*",[ ]"[^"]*"\))
              ) \w++ )*+ .+
          - pattern: self.send_header($NAME, $VALUE)
          - pattern-not-regex: (?i)"(location|content-(length|type))"|'(location|content-(length|type))'
          - focus-metavariable: $VALUE
