rules:
  - id: ruby-ssrf
    languages: [ruby]
    severity: ERROR
    message: Request data chooses the host that the server connects to.
    metadata:
      cwe: CWE-918
      confidence: HIGH
      fix: Fix the scheme and host in code, or check the parsed host against an allow-list.
    mode: taint
    options: {use: known-calls-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: text-calls
    pattern-sanitizers:
      - use: url-sanitizers
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!HTTP|URI\.open|Faraday|RestClient|Typhoeus|Excon|Down\.|TCPSocket).)*+.+
          - pattern: $FETCH($URL, ...)
          - metavariable-regex:
              metavariable: $FETCH
              regex: |-
                (?x) (
                    Net::HTTP\.(get|get_response|post|post_form|start|new) | URI\.open | Down\.(download|open)
                  | (HTTParty|Faraday|RestClient|Typhoeus|Excon|HTTPX?(\..*)?)\.(get|post|put|patch|delete|head)
                  | Faraday\.new | TCPSocket\.(new|open)
                )$
          - metavariable-regex: {metavariable: $URL, regex: '(?!(?!url)\w+:[ ])'}
          - focus-metavariable: $URL
