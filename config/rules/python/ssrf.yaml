rules:
  - id: python-ssrf
    languages: [python]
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
      - use: converted
      - use: checked
      - use: fixed-host
      - use: checked-host
    pattern-sinks:
      - patterns:
          - pattern-either:
              - patterns:
                  - pattern-either:
                      - pattern: requests.$VERB($URL, ...)
                      - pattern: requests.$VERB(..., url=$URL, ...)
                      - pattern: httpx.$VERB($URL, ...)
                      - patterns:
                          - pattern-regex: (?s)\A(?:(?!ClientSession|httpx\.\w*Client|requests\.Session).)*+.+
                          - pattern: $CLIENT.$VERB($URL, ...)
                          - metavariable-regex: {metavariable: $CLIENT, regex: '(http_?)?(client|session|s)$'}
                  - metavariable-regex: {metavariable: $VERB, regex: '(get|post|put|patch|delete|head)$'}
              - pattern: requests.request($METHOD, $URL, ...)
              - pattern: urllib.request.urlopen($URL, ...)
              - pattern: urllib.request.urlretrieve($URL, ...)
          - focus-metavariable: $URL
