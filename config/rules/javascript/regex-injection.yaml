rules:
  - id: javascript-regex-injection
    languages: [javascript, typescript]
    severity: WARNING
    message: Request data becomes a regular expression, which can be made to run for ever.
    metadata:
      cwe: CWE-1333
      confidence: MEDIUM
      linked: true
      fix: Escape the text, or use an engine without backtracking, such as RE2.
    paths: {use: outside-tests}
    mode: taint
    options: {use: known-calls-options}
    pattern-sources:
      - use: request
      # A pattern that was stored.
      - pattern-regex: \bRegExp\(\K(?:row|record|entry|doc|result|stored\w*|saved\w*|rows\[0\])\.(?:regex\w*|pattern)\b
    pattern-propagators:
      - use: text-calls
    pattern-sanitizers:
      - use: converted
      - use: checked
      - pattern-regex: |-
          (?x) (?<![\w$.]) (?: [\w$.]*(?i:regex)(?<!\bRegEx)[\w.]* | RegExp\.escape ) (\((?:[^()]++|(?1))*+\))
          | (?<![\w$.]) (?:[\w$]++|(?=\()) (?:(?1)|\s*+\??\.\w++)*? \s*\.replace(?:All)?\(/\[.*?/g,[ ]?.\\\\\$&.\)
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!safe-regex|recheck|\bre2\b|worker_threads|runIn\w*Context).)*+\z
          - pattern-regex: (?s)\A(?:(?!\$regex|\bRegExp\((?!\s*[\w.]*escape\w*Reg\w+\([\w.]+\)[,)])).)*+.+
          - pattern-either:
              - pattern: new RegExp($PATTERN, ...)
              - pattern: RegExp($PATTERN, ...)
              - pattern: "({$regex: $PATTERN})"
          - focus-metavariable: $PATTERN

  - id: javascript-nested-repetition
    languages: [javascript, typescript]
    severity: WARNING
    message: A repetition inside a repetition can take exponential time on text that nearly matches.
    metadata:
      cwe: CWE-1333
      confidence: MEDIUM
      fix: Rewrite the expression so that each character can match in only one way.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x)
          (?(DEFINE) (\[(?:[^\]\\\n]|\\.)++\] | \\\\?. | [^\\()\[\]|+*?{}/\n]) )  # 1: one character
          (?:[=(,:!&|]\s*/|\breturn[ ]/|RegExp\(['"`]) (?![*/]) (?:\\.|[^/\\\n])*? \K
          \((?:\?:)? (?: (?:(?1)[?*])* (?1)(?:[+*]|\{\d+,\}) (?:(?1)[?*])* | \.[*+](?1) ) \)
          (?:[+*]|\{\d+,\}) (?![/'"`])                                              # and more must follow
      - pattern-either:
          - pattern-inside: /.../
          - pattern-inside: new RegExp(...)
