rules:
  - id: c-xpath-interpolation
    languages: [c, cpp]
    severity: WARNING
    message: Text is pasted into an XPath expression as a value.
    metadata:
      cwe: CWE-643
      confidence: MEDIUM
      fix: Keep the expression constant, and pass the value as an XPath variable.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) (?:\bsn?printf\([^";]+)? "//?\w[^"\n]*\[[^"\n]*=[ ]?' (?:%s|"\s*(?:\+|<<)\s*[a-z]\w*+(?!\())
      - pattern-regex: (?s)\A(?:(?!xmlXPath|select_node).)*+.+
      # The function escapes or tests a value.
      - pattern-not-inside:
          patterns:
            - use: function
            - metavariable-regex:
                metavariable: $FUNCTION
                regex: (?is).*(?:escape|quote|sanitiz|valid|isalnum)
      - use: live-code
