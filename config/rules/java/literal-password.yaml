rules:
  - id: java-literal-password
    languages: [java]
    severity: WARNING
    message: A password is written in the source.
    metadata:
      cwe: CWE-798
      confidence: MEDIUM
      fix: Read the password from the environment or a secret store.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) (?:
              DriverManager\.getConnection\( [^;,]++ , [^;,]++ ,\s*
            | (?i:source|config|\bds)\.setPassword\(
            | \b(?i:\w*passw(?:or)?d)(?:\(\))?\.equals\(
            | \bString\s+ (?i:(?:\w*(?:admin|db|root|database|default|master)_?)?passw(?:or)?d) \s*=\s*
              (?!"[\w.-]*(?i:passw(?:or)?d)")
            | \.password\( (?:\w+(?:\(\))?\.encode\()? (?=[^;]*\.(?:roles|authorities)\()
            | (?="[^"\s]{3,}"\.equals\((?i:[\w.]*passw(?:or)?d)(?:\(\))?\))
          ) \K "(?![$<*]|\{\w+\}")[^"\s]{3,}" (?=[);]|\.equals)
      - use: outside-comments
