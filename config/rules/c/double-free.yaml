rules:
  - id: c-double-free
    languages: [c, cpp]
    severity: ERROR
    message: Memory is freed twice.
    metadata:
      cwe: CWE-415
      confidence: HIGH
      fix: Free it once, and set the pointer to NULL afterwards.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) (?<=[;{}]) \s*+ (?:free\(|delete(?:\[\])?[ ]) (\w++) \)?;
          # Statements that always run next, and leave the pointer alone.
          (?: \s*+(?://.*|/\*(?s:.*?)\*/)
            | (?:(?!\b(?:\1|return|goto|break|continue|throw|else)\b)(?:"(?:[^"\\\n]|\\.)*+"|[^{};:\#"/]))*+;
          )*+ \s*+ \K
          (?:free\(\1\)|delete(?:\[\])?[ ]\1);
      - use: live-code
