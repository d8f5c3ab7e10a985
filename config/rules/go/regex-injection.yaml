rules:
  - id: go-regex-injection
    languages: [go]
    severity: WARNING
    message: Request data is used as a regular expression that can panic or run for very long.
    metadata:
      cwe: CWE-1333
      confidence: MEDIUM
      fix: Wrap the value in regexp.QuoteMeta(), or use regexp.Compile() and handle its error.
      linked: true
    paths: {use: outside-tests}
    mode: taint
    options: {use: known-calls-options}
    pattern-propagators:
      - use: text-calls
    pattern-sources:
      - use: request
    pattern-sanitizers:
      - use: main-sanitizers
      - pattern-regex: |-
          (?x) (?<![\w.]) (?=[\w.]*?(?i:(?<!un)(?:escape|quote|saniti[sz]e|safe)))
          [\w.]*?(?i:regex)[\w.]*+ (\((?:[^()]++|(?-1))*\))
    pattern-sinks:
      # The standard library matches in linear time, so only its panic does harm.
      - pattern-regex: |-
          (?x) (?:regexp\.MustCompile\(|regexp2\.(?:Must)?Compile\(|"\$regex"(?::|,[ ]Value:|,)[ ]+|Regex\{Pattern:[ ]+)
          (?!`|"(?:\\.|[^"\\])*+"[,)}]) \K (?:[^(),{}"]++|"(?:\\.|[^"\\])*+"|(\((?:[^()]++|(?-1))*\)))++

  - id: go-nested-repetition
    languages: [go]
    severity: WARNING
    message: A backtracking regular expression repeats a repetition, which can take exponential time.
    metadata:
      cwe: CWE-1333
      confidence: MEDIUM
      fix: Use the standard regexp package, or set MatchTimeout.
    paths: {use: outside-tests}
    pattern-regex: |-
      (?x) regexp2\.(?:Must)?Compile\(["`].*? \K \((?:\?:)?(?:\[[^]]+\]|\\+\w|[\w.])[+*](?:(?:\\+\w|[ ])[?*])?\)[+*]
      (?!(?s:.*?)MatchTimeout)
