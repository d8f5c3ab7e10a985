rules:
  - id: go-ssrf
    languages: [go]
    severity: ERROR
    message: Request data chooses the host that the server connects to.
    metadata:
      cwe: CWE-918
      confidence: HIGH
      fix: Fix the scheme and host in code, or check the parsed host against an allow-list.
      linked: true
    mode: taint
    options: {use: known-calls-options}
    pattern-propagators:
      - use: text-calls
    pattern-sources:
      - use: request
    pattern-sanitizers:
      - use: url-sanitizers
    pattern-sinks:
      - patterns:
          - pattern-either:
              - patterns:
                  - pattern: $CLIENT.$VERB($URL, ...)
                  - pattern-regex: (?s)\A(?:(?!(http|[cC]lient)\.(Get|Head|Post)).)*+.+
                  - metavariable-regex: {metavariable: $CLIENT, regex: '(http|client|.*(httpC|HTTPC|DefaultC)lient)$'}
                  - metavariable-regex: {metavariable: $VERB, regex: '(Get|Head|Post|PostForm)$'}
                  - metavariable-regex: {metavariable: $URL, regex: '(?!ctx$|.*Context\(\))'}
              - pattern: http.NewRequest($METHOD, $URL, ...)
              - pattern: http.NewRequestWithContext($CONTEXT, $METHOD, $URL, ...)
          - focus-metavariable: $URL
