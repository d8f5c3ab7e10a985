rules:
  - id: python-unbounded-allocation
    languages: [python]
    severity: WARNING
    message: A request chooses how much memory or time is spent, with no upper limit.
    metadata:
      cwe: CWE-770
      confidence: MEDIUM
      fix: Refuse a number above a fixed limit, or cap it with min().
    paths: {use: outside-tests}
    mode: taint
    options: {taint_assume_safe_functions: true, taint_assume_safe_indexes: true}
    pattern-sources:
      - pattern-regex: |-
          (?x) \bint\( (self\.)?(request|data|body|payload|params)\b (?:[^()]++|\([^()]*\))* \)
          | \brequest\.\w+\.get\([^()]*type=int\)
    pattern-sanitizers:
      - by-side-effect: true
        exact: true
        pattern-regex: |-
          (?x) \b\w+ (?= [ ][<>]=?[ ](?![01]\b) | [ ](not[ ])?in[ ][A-Z(] )  # compared with a limit
          | (?<=\w[ ][<>][ ]|\w[ ][<>]=[ ]) \w+ (?=:|[ ]or|[ ]and)
    pattern-sinks:
      - patterns:
          - use: reads-request
          - pattern-regex: (?s)\A(?:\W++|(?!int\((self\.)?(request|data|body|payload|params)|type=int)\w++)*+.+
          - pattern-either:
              - pattern: range($SIZE)
              - pattern: '"..." * $SIZE'
              - pattern: '[...] * $SIZE'
              - pattern: $IMAGE.resize($SIZE, ...)
              - pattern: Image.new($MODE, $SIZE, ...)
              - patterns:
                  - pattern: $MAKE($SIZE, ...)
                  - metavariable-regex:
                      metavariable: $MAKE
                      regex: (\w+\.)?(bytearray|urandom|token_(bytes|hex|urlsafe)|zeros|ones|sleep|factorial)$
          - focus-metavariable: $SIZE
