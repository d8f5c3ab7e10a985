rules:
  - id: kotlin-ssrf
    languages: [kotlin]
    severity: ERROR
    message: Request data chooses the host that the server connects to.
    metadata:
      cwe: CWE-918
      confidence: HIGH
      fix: Fix the scheme and host in code, or check the parsed host against an allow-list.
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: lambdas
    pattern-sanitizers:
      - use: url-sanitizers
    pattern-sinks:
      - patterns:
          - pattern-regex: |-
              (?xs) \A (?:(?!
                  [cC]lient|[rR]estTemplate|URL\(|toURL\(|Jsoup|HttpRequest|Request\.Builder
              ).)*+ .+
          - pattern-either:
              - patterns:
                  - pattern: $CALL($URL, ...)
                  - metavariable-regex:
                      metavariable: $CALL
                      regex: |-
                        (?xs) (?:http)?[cC]lient\.(?:get|post|put|patch|delete|head|request|prepareGet)$  # Ktor
                        | .*\.(?:(?:get|post)For(?:Object|Entity)|uri)$ | \w*[rR]estTemplate\.exchange$   # Spring
                        | (?:Jsoup\.connect|HttpRequest\.newBuilder|WebClient\.create)$ | Request\.Builder\(\).*\.url$
                  - pattern-not-inside:
                      pattern-regex: (?s)\A(?:(?!testApplication).)*+.+
              - patterns:
                  - pattern: $URL.$OPEN(...)
                  - metavariable-regex: {metavariable: $OPEN, regex: '(open(Connection|Stream)|read(Text|Bytes))$'}
                  - metavariable-regex: {metavariable: $URL, regex: '(?is).*ur[il]'}
          - focus-metavariable: $URL
