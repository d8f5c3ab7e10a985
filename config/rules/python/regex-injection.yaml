rules:
  - id: python-regex-injection
    languages: [python]
    severity: WARNING
    message: Request data is used as a regular expression, which can take unbounded time to match.
    metadata:
      cwe: CWE-1333
      confidence: MEDIUM
      fix: Wrap the value in re.escape(), or match with a linear-time engine such as re2.
      linked: true
    paths: {use: outside-tests}
    mode: taint
    options: {use: known-calls-options}
    pattern-propagators:
      - use: text-calls
      - use: dict-comprehension
    pattern-sources:
      - use: request
    pattern-sanitizers:
      - use: after-test
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:\W++|(?!re\.\w+\((?!\s*r?["'][^"']*["'][,)])|regex\b|\w+__i?regex)\w++)*+.+
          - pattern-either:
              - patterns:
                  - pattern-either:
                      - pattern: re.$USE($PATTERN, ...)
                      - pattern: regex.$USE($PATTERN, ...)
                  - metavariable-regex:
                      metavariable: $USE
                      regex: (compile|search|match|fullmatch|findall|finditer|subn?|split)$
                  - pattern-not-regex: timeout=
              - patterns:
                  - pattern: '{..., $OPERATOR: $PATTERN, ...}'
                  - metavariable-regex: {metavariable: $OPERATOR, regex: '.?\$regex'}
              - patterns:
                  - pattern: $FILTER(..., $LOOKUP=$PATTERN, ...)
                  - metavariable-regex: {metavariable: $LOOKUP, regex: '\w+__i?regex$'}
          - focus-metavariable: $PATTERN

  - id: python-nested-repetition
    languages: [python]
    severity: WARNING
    message: A regular expression repeats a repetition, so a crafted text takes exponential time.
    metadata:
      cwe: CWE-1333
      confidence: MEDIUM
      fix: Rewrite it so that each character can match in one way only, or limit the text's length first.
    paths: {use: outside-tests}
    pattern-regex: |-
      (?x) (?: \bre\.(?:compile|search|match|fullmatch|findall|finditer|sub)\(\s* | (?i:pattern|regex|_re)\w*[ ]?=[ ]? )
      \K r?["'] (?:\\.|\[(?:\\.|[^\]\n])*+\]|[^"'\\\[\n])*?
      \( (?:\?:)? (?:
          (?&optional)* (?&atom) [+*] (?&optional)*      # one repeated item, with nothing required beside it
        | \( (?&atom) [+*]? \) [+*] (?&optional)* | \.[*+] (?&atom)
      ) \) (?:[+*]|\{\d+,\}) (?![+?"'])                  # repeated, and followed by something that can fail
      (?(DEFINE)
        (?<atom> \[(?:\\.|[^\]\n])++\] | \\. | [\w. ,-] )
        (?<optional> (?&atom) [?*] )
      )
