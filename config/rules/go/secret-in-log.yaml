rules:
  - id: go-secret-in-log
    languages: [go]
    severity: WARNING
    message: A password or a token is written to a log.
    metadata:
      cwe: CWE-532
      confidence: MEDIUM
      fix: Leave the secret out of the entry.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) \b(?:s?log|logger|logrus)\.(?:Print|Info|Debug|Warn|Error)\w*\( (?:"(?:\\.|[^"\\])*+"|[^"\n(])*?
          [,+][ ]? \K (?:
              (?:\w+\.)*(?:
                  (?:new|old|plain)?[pP]assword | [aA]ccessToken | [rR]efreshToken | [sS]essionToken | tokenString
                | [aA]piKey | APIKey | (?:jwt|JWT|[cC]lient)Secret | [cC]ardNumber | CVV
              )
            | \w+\.(?:Header\.Get|GetHeader|FormValue|PostForm)\("(?:Authorization|password)"\)
          ) (?=[,)])
      - pattern-not-inside: {use: comment}
