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
      - use: sanitizers
      - use: fixed-host
      - use: own-url
      - use: checked-host
    pattern-sinks:
      - patterns:
          - pattern-regex: |-
              (?xs) \A
              (?=(?:(?!request-filtering-agent|ssrf-req-filter|ssrfFilter).)*+\z)  # no agent vets the address
              (?:(?!
                  [fF]etch\((?!\s*['"`](/\w|https?://[\w.:-]+/))                   # unless the host is fixed
                | axios | \b(got|ky)[.(] | https?\.(get|request) | needle | superagent | undici
                | \.goto\( | \brequest(\.get|\.post)?\( | [hH]ttpService | \bnet\.c | \)\.(get|request)\(
                | \b(client|protocol|lib|transport)\.(get|request)\(
              ).)*+ .+
          - pattern-either:
              - patterns:
                  - pattern: $SEND($URL, ...)
                  - metavariable-regex: {metavariable: $URL, regex: '(?!\{|\w*[oO]pt(ion)?s$|config$)'}
                  - pattern-not-regex: \b(\w+) = \{(?s:.{0,1500}?)\K\b(?:axios|got|\w+\.request)\(\1\b
              - pattern: net.connect($PORT, $URL, ...)
              - pattern: "$SEND({url: $URL}, ...)"
              - pattern: "$SEND({uri: $URL}, ...)"
              - pattern: "$SEND({host: $URL}, ...)"
              - pattern: "$SEND({hostname: $URL}, ...)"
          - pattern-either:
              - patterns:
                  - pattern: $SEND(...)
                  - metavariable-regex:
                      metavariable: $SEND
                      regex: |-
                        (?x) (
                            (\$|o|undici\.|globalThis\.)?fetch | nodeFetch   # the platform's client
                          | (axios|got|ky|needle|superagent|undici|(this\.)?httpService(\.axiosRef)?)
                            (\.(get|post|put|patch|delete|head|request|stream))?
                          | https?\.(get|request)                            # Node's own
                          | \([^()]*\?\s*https?\s*:\s*https?\)\.(get|request)
                          | request(\.post)? | net\.(connect|createConnection)
                          | \w*[pP]age\.goto                                 # a driven browser
                        )$
              # One of Node's two clients, chosen by the scheme.
              - patterns:
                  - pattern-regex: |-
                      (?xs) \A(?:(?!\?\s*(require\(['"])?https?\b['")]*\s*:
                      |require\(['"]request['"]|from[ ]['"]request['"]).)*+.+
                  - pattern: $SEND(...)
                  - metavariable-regex:
                      metavariable: $SEND
                      regex: (client|protocol|lib|transport|mod|\w*Module|request)\.(get|request)$
          - focus-metavariable: $URL
      # Options that are written out first.
      - pattern-regex: |-
          (?x) \b(\w++)(?::[ ][\w.]+)?[ ]=[ ]\{ (?:[^{};]|\{[^{}]*\})*? (?<=[{\s])
          (?: (?:ur[li]|host(?:name)?):[ ]\K(?:`[^`]*`|[^,\n};]*[^,\s};]) | (?<!:[ ])\K(?:url|hostname)(?=,|\s*\}) )
          (?=(?s:.{0,1500}?)\b(?:axios|got|(?:axios|https?|client|protocol|lib)\.request|https?\.get)\(\1\b)

  - id: javascript-stored-ssrf
    languages: [javascript, typescript]
    severity: WARNING
    message: The server calls an address that a request stored, with no check of its host.
    metadata:
      cwe: CWE-918
      confidence: LOW
      fix: Check the parsed host against an allow-list before each call.
    paths: {use: outside-tooling}
    pattern-regex: |-
      (?xs) \A (?=.*?(?:\b(\w*[uU]rl)\b[^{}\n]*\}[ ]=[ ][^\n]*(?:[bB]ody|json\()|\bbody\.(\w*[uU]rl)\b))
      (?!.*?(?:\bhostname\b|\.(?:host|origin)\b|(?i:ssrf[-\w]|allow|isSafe|isPublic|isPrivate)))
      .*? \K \b(?:fetch|(?:axios|got|https?)(?:\.(?:get|post|put|head))?)\(\s*(?!body|config|dto)\w+\.(?:\1|\2)\b
