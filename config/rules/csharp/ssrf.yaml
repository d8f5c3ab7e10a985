rules:
  - id: csharp-ssrf
    languages: [csharp]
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
      - from: $FROM
        to: $TO
        pattern: Uri.TryCreate($FROM, $KIND, out var $TO)
    pattern-sanitizers:
      - use: url-sanitizers
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?![cC]lient|HttpRequestMessage|WebRequest|_http).)*+.+
          - pattern-either:
              - pattern: new HttpRequestMessage($METHOD, $URL)
              - pattern: new RestClient($URL)
              - patterns:
                  - pattern: $CLIENT.$GET($URL, ...)
                  - metavariable-regex:
                      metavariable: $GET
                      regex: (Get(String|ByteArray|Stream)?|Post(AsJson)?)Async$
                  - metavariable-regex: {metavariable: $CLIENT, regex: '(?i)(?!.*(cache|service|repo))'}
                  - metavariable-regex: {metavariable: $URL, regex: '(?i)[\w.]*ur[li]$'}
              - patterns:
                  - pattern: $FETCH($URL, ...)
                  - metavariable-regex:
                      metavariable: $FETCH
                      regex: |-
                        (?xs)
                          .*(?i:http|\b_?client|(http|web|Create)Client)(\(\))?\s*\.
                          (Get(String|ByteArray|Stream|FromJson)?|(Post|Put)(AsJson)?|Delete|Download\w+)(Async)?(<.*)?$
                        | (Http)?WebRequest\.Create(Http)?$
                  # A client of another kind takes a key.
                  - metavariable-regex: {metavariable: $URL, regex: '(?!(\w+\.)?(id|[kK]ey|\w*Id|\w*[nN]ame)$)'}
          - focus-metavariable: $URL
