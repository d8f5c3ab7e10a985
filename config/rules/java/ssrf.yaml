rules:
  - id: java-ssrf
    languages: [java]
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
    pattern-sanitizers:
      - use: url-sanitizers
    pattern-sinks:
      - patterns:
          - pattern-regex: |-
              (?xs) \A (?:(?!
                  open(Connection|Stream)  # the file names an HTTP client
                | Http(Request|Get|Post)\b
                | (?i:restTemplate)
                | WebClient
                | RestClient
                | Jsoup
                | okhttp
              ).)*+ .+
          - pattern-either:
              - pattern: $URL.openConnection(...)
              - pattern: $URL.openStream()
              - pattern: HttpRequest.newBuilder($URL)
              - pattern: $BUILDER.uri($URL, ...)
              - pattern: new Request.Builder().url($URL)
              - pattern: new HttpGet($URL)
              - pattern: new HttpPost($URL)
              - pattern: Jsoup.connect($URL)
              - patterns:
                  - pattern: $CLIENT.$SEND($URL, ...)
                  - metavariable-regex: {metavariable: $SEND, regex: '((get|post)For(Object|Entity)|exchange)$'}
          - focus-metavariable: $URL
