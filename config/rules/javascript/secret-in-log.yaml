rules:
  - id: javascript-secret-in-log
    languages: [javascript, typescript]
    severity: WARNING
    message: A password or a key is written to a log.
    metadata:
      cwe: CWE-532
      confidence: MEDIUM
      fix: Leave the secret out of the line.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) \b(?:console|log|logger)\.(?:log|info|debug|warn|error)\(
          (?:(?:[^()\n]|\([^()]*\))*?(?:\$\{|[,+{]\s*))?? \K (?:\w+\.)*
          (?: (?:new|plain|user|old)?[pP]assword | (?:client|jwt)?[sS]ecret(?:Key)? | apiKey | privateKey
            | cardNumber | cvv
            | (?:access|refresh|reset)Token | headers\.authorization | [A-Z_]*(?:SECRET|PASSWORD|API_KEY) )
          (?=\s*[,)}+])
      - pattern-inside: $LOG(...)
      - pattern-not-inside: '"..."'
