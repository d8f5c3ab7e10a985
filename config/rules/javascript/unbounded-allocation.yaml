rules:
  - id: javascript-unbounded-allocation
    languages: [javascript, typescript]
    severity: WARNING
    message: Request data chooses how much is allocated or repeated.
    metadata:
      cwe: CWE-770
      confidence: MEDIUM
      fix: Refuse values above a fixed limit.
    paths: {use: outside-tests}
    mode: taint
    options: {taint_assume_safe_booleans: true, taint_assume_safe_indexes: true}
    pattern-sources:
      - pattern-regex: \b(?:req|request|ctx)\.(?:body|query|params?)\b
    pattern-propagators:
      - use: unpacked
    pattern-sanitizers:
      - pattern-regex: (?:Math\.min|clamp|await[ ][\w.]+)(\((?:[^()]++|(?-1))*+\))|[\w.]+\.(?:length|size)\b
      - by-side-effect: true
        pattern-regex: (?<![\w.])(?<!;[ ])[\w.]+(?=\)?[ ](?:>=?[ ](?![01]\b)|<=?[ ](?:[A-Z]|\d\d)))
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!\bmaximum:|\.max\(\d|\bmax:).)*+\z
          - pattern-regex: |-
              (?x) (?: \bBuffer\.alloc\w*\( | \bArray\( | \bArray\.from\(\{\s*length:\s*
                     | \.repeat\( | \brandomBytes\( )
              \K (?:[^(),{}]|\([^()]*\))+
              | \bfor[ ]\(let[ ]\w+[ ]=[ ]\d;[ ]\w+[ ]<=?[ ]\K[\w.]+(?=;)
