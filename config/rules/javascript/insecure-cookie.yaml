rules:
  - id: javascript-insecure-cookie
    languages: [javascript, typescript]
    severity: WARNING
    message: A cookie can travel over plain HTTP or be read by scripts.
    metadata:
      cwe: CWE-614
      confidence: MEDIUM
      fix: Set secure and httpOnly to true.
    patterns:
      - pattern-regex: (?s)\A(?:(?![cC]ookie\(|cookies\.set\(|cookie:).)*+.+
      - pattern-either:
          - patterns:
              - pattern-either:
                  - pattern: "$SET(..., {secure: false})"
                  - pattern: "$SET(..., {httpOnly: false})"
              - metavariable-regex: {metavariable: $SET, regex: '(?i).*cookie'}
          - pattern: res.cookie($NAME, $VALUE)
          - patterns:
              - pattern: res.cookie("=~/(?i).*(session|token|auth|jwt)/", $VALUE, {...})
              - pattern-not-regex: httpOnly|\.\.\.|(?i:[cx]srf)
          - pattern: "({cookie: {secure: false}})"
          - pattern: "({cookie: {httpOnly: false}})"
