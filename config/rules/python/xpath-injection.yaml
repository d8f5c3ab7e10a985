rules:
  - id: python-xpath-injection
    languages: [python]
    severity: ERROR
    message: Request data becomes part of an XPath expression.
    metadata:
      cwe: CWE-643
      confidence: HIGH
      fix: Keep the expression constant and pass values as XPath variables.
      linked: true
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
    pattern-sanitizers:
      - use: harmless-call
      - pattern-regex: |-
          (?x) \b (?<!def[ ]) (?=\w*xpath) (?:_?(?:escape|quote|saniti[sz]e|clean|safe|secure)\w*|\w+_(?:escape|quote))
          (\((?:[^()]++|(?-1))*\))
      - use: converted
      - use: lookup-key
      - use: after-test
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:\W++|(?!xpath\(|etree|ElementTree|elementpath)\w++)*+.+
          - pattern-either:
              - pattern: $TREE.xpath($PATH, ...)
              - pattern: lxml.etree.XPath($PATH, ...)
              - patterns:
                  - pattern-regex: (?s)\A(?:(?!etree|ElementTree).)*+.+
                  - pattern: $TREE.$FIND($PATH)
                  - metavariable-regex: {metavariable: $FIND, regex: '(find|findall|findtext|iterfind)$'}
                  - metavariable-regex: {metavariable: $PATH, regex: 'f?["'']?[./\w]+.*\[|xpath|query$'}
              - pattern: elementpath.select($TREE, $PATH, ...)
          - focus-metavariable: $PATH
