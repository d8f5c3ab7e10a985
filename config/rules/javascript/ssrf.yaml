rules:
  - id: javascript-ssrf
    languages: [javascript, typescript]
    severity: ERROR
    message: Request data chooses the host that the server connects to.
    metadata:
      cwe: CWE-918
      confidence: HIGH
      linked: true
      fix: Fix the scheme and host in code, or check the parsed host against an allow-list.
    mode: taint
    options: {use: known-calls-options}
    pattern-propagators:
      - use: text-calls
    pattern-sources:
      - use: request
    pattern-sanitizers:
      - use: harmless-call
      - use: named-cleaner
      - use: checked
      - use: named-check
      - use: fixed-host
      - use: own-url
      - use: checked-host
    pattern-sinks:
      - patterns:
          - pattern-regex: |-
              (?xs) \A (?:(?!
                  fetch\(  # the file names an HTTP client
                | axios
                | got
                | https?\.
                | needle
                | superagent
                | \.goto\(
                | request(\.get)?\(
              ).)*+ .+
          - pattern-either:
              - pattern: $SEND($URL, ...)
              - pattern: "$SEND({url: $URL}, ...)"
          - metavariable-regex:
              metavariable: $SEND
              regex: |-
                (?x) (
                    fetch                          # the platform's client
                  | (axios|got|needle|superagent)  # libraries, called whole or by method
                    (\.(get|post|put|patch|delete|head|request))?
                  | https?\.(get|request)          # Node's own
                  | request
                  | page\.goto                     # a driven browser
                )$
          - metavariable-regex: {metavariable: $URL, regex: '(?!\{|\w*[oO]pt(ion)?s$|config$)'}
          - focus-metavariable: $URL
