rules:
  - id: javascript-prototype-pollution
    languages: [javascript, typescript]
    severity: ERROR
    message: Request data chooses the keys of a nested write, and so can reach an object's prototype.
    metadata:
      cwe: CWE-1321
      confidence: MEDIUM
      linked: true
      fix: Keep the entries in a Map, or refuse the keys __proto__, constructor and prototype.
    paths: {use: outside-tests}
    mode: taint
    options: {use: known-calls-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: text-calls
    pattern-sanitizers:
      - pattern-either: {use: built-text}
      - use: checked
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!__proto__|Object\.create\(null\)|['"]prototype['"]).)*+\z
          - pattern-regex: |-
              (?x)
                \[\K[A-Za-z][\w.]*+(?=\]\[[A-Za-z][\w.]+\]\s*=[^=])                  # table[a][b] = value
              | \b(\w+)[ ]=[ ]\1\[\K[\w.]+(?:\[\w+\])?(?=\](?s:.{0,400}?)\b\1\[[^\n]*\][ ]=[ ])  # a walk along a path
              | \.reduce\(\((\w+),[ ](\w+)\)[ ]=>[^\n]*\2\[\K\3(?=\][ ](?:\?\?|\|\|)?=[ ])
              | \b\w*(?i:merge|extend|assign)\w*\(\w+\[(\w+)\](?:[ ][|?]+=?[ ]\{\})?,\s*\w+\[\K\4(?=\]\))  # a merge
