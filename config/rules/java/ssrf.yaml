rules:
  - id: java-ssrf
    languages: [java]
    severity: ERROR
    message: Request data chooses the host that the server connects to.
    metadata:
      cwe: CWE-918
      confidence: HIGH
      linked: true
      fix: Fix the scheme and host in code, or check the parsed host against an allow-list.
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: lambdas
    pattern-sanitizers:
      - use: url-sanitizers
      # A request's body and headers do not choose its host.
      - pattern-regex: \.(?:body|headers?)\((?!\))(?<!ctx\.header\()(?:[^()]++|\((?:[^()]++|\([^()]*\))*\))*\)
      # A path under the client's own base.
      - pattern-regex: '"/"\s*\+\s*\K[\w.]+(?:\(\))?'
    pattern-sinks:
      - patterns:
          - pattern-regex: |-
              (?xs) \A (?:(?!
                  open(Connection|Stream)  # the file names an HTTP client
                | Http(Request|Get|Post|Put|Delete|Head)\b
                | (?i:restTemplate)
                | WebClient | RestClient | ClientBuilder | Jsoup | okhttp | Unirest | ImageIO | copyURLToFile
              ).)*+ .+
          - pattern-either:
              - pattern: $URL.openConnection(...)
              - pattern: $URL.openStream()
              - pattern: HttpRequest.newBuilder($URL)
              - pattern: $BUILDER.uri($URL, ...)
              - pattern: new Request.Builder(). ... .url($URL)
              - pattern: Jsoup.connect($URL)
              - pattern: ImageIO.read((URL $URL))
              - pattern: FileUtils.copyURLToFile($URL, ...)
              - patterns:
                  - pattern: new $REQUEST($URL)
                  - metavariable-regex: {metavariable: $REQUEST, regex: 'Http(Get|Post|Put|Patch|Delete|Head)$'}
              - patterns:
                  - pattern: $CLIENT.$SEND($URL, ...)
                  - metavariable-regex:
                      metavariable: $SEND
                      regex: ((get|post|patch)For(Object|Entity|Location)|headForHeaders|exchange|baseUrl)$
              - patterns:
                  - pattern: $CLIENT.$SEND($URL, ...)
                  - metavariable-regex: {metavariable: $CLIENT, regex: '(Web|Rest)Client$|Unirest$'}
                  - metavariable-regex: {metavariable: $SEND, regex: '(create|get|post|put|delete|execute)$'}
              # By its type, since a project's own wrapper may take the address elsewhere.
              - patterns:
                  - pattern: (RestTemplate $CLIENT).$SEND($URL, ...)
                  - metavariable-regex: {metavariable: $SEND, regex: '(put|delete|execute)$'}
              - pattern: ClientBuilder.newClient().target($URL)
              - pattern: (Client $CLIENT).target($URL)
          - focus-metavariable: $URL
