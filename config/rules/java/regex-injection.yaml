rules:
  - id: java-regex-injection
    languages: [java]
    severity: WARNING
    message: Request data is compiled as a regular expression, which can be made to run for very long.
    metadata:
      cwe: CWE-1333
      confidence: MEDIUM
      linked: true
      fix: Pass the value through Pattern.quote, or search for it as plain text.
    paths: {use: outside-tests}
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
    pattern-sanitizers:
      - use: converted
      - use: named-cleaner
      - use: look-up
      - use: checked
    pattern-sinks:
      - patterns:
          - pattern-regex: |-
              (?xs) \A (?=(?:(?!re2j).)*+\z)
              (?:(?!(?:Pattern\.compile|\.matches|\.replaceAll)\((?:[a-z]|"[^"\n]*"\s*\+)).)*+ .+
          - pattern-either:
              - pattern: Pattern.compile($REGEX, ...)
              - pattern: Pattern.matches($REGEX, $TEXT)
              - pattern: $TEXT.matches((String $REGEX))
              - pattern: $TEXT.replaceAll($REGEX, $WITH)
          - pattern-not-regex: Pattern\.LITERAL|(?i:matcher|encoder)\.matches
          - focus-metavariable: $REGEX

  - id: java-nested-repetition
    languages: [java]
    severity: WARNING
    message: A regular expression repeats a repetition, so some inputs take very long to match.
    metadata:
      cwe: CWE-1333
      confidence: MEDIUM
      fix: Remove the inner or the outer repetition, or make the inner one possessive.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) (?:Pattern\.(?:compile|matches)\(|\.matches\(|regexp\s*=|(?:REGEX|PATTERN)\w*\s*=) \s* " (?:\\.|[^"\\])*?
          \K (?<!\\) \( (?:\?:)?
          (?: (?&atom) (?:[?*]) )* (?&atom) [+*] (?: (?&atom) [?*] )*  # all else in the group is optional
          \) (?:[+*]|\{\d+,\}) (?!\+)
          (?(DEFINE) (?<atom> \[(?:\\.|[^\]\\"])++\] | \\\\[\w.-] | [\w. ,-] ))
      - use: outside-comments
