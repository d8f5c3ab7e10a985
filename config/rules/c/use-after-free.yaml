rules:
  - id: c-use-after-free
    languages: [c, cpp]
    severity: ERROR
    message: Memory is used after it has been freed.
    metadata:
      cwe: CWE-416
      confidence: HIGH
      fix: Free the memory after its last use, and read what is needed from it first.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) (?<=[;{}]) \s*+ (?:free\(|delete(?:\[\])?[ ]) (\w++) \)?;
          # Statements that always run next, and leave the pointer alone.
          (?: \s*+(?://.*|/\*(?s:.*?)\*/)
            | (?:(?!\b(?:\1|return|goto|break|continue|throw|else)\b)(?:"(?:[^"\\\n]|\\.)*+"|[^{};:\#"/]))*+;
          )*+ \s*+ \K
          (?: (?!\b(?:\1|sizeof|typeof|decltype|else)\b) (?:"(?:[^"\\\n]|\\.)*+"|[^{};:\#"/]) )*+
          (?<![.>&]) \b\1(?:->\w|\[)
      - use: live-code
