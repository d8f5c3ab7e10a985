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
      # A dialer in the file refuses private addresses, whatever the URL.
      - patterns:
          - pattern-regex: |-
              (?xs) \A (?: (?=.*?\b(Control|DialContext)\w*([ ]=|:)) (?=.*?\.Is(Private|Loopback)\()
                         | (?=.*?\b(safeurl\.Client|ssrf\.New)\() ) .*
          - pattern-regex: |-
              (?x) (\.(Get|Head|Post\w*)\(|NewRequest\w*\([^\n]*?(http\.Method\w+|"[A-Z]+"),[ ])
              \K (?:[\w.]|\([^()]*\))+
    pattern-sinks:
      - patterns:
          - pattern-either:
              - patterns:
                  - pattern: $CLIENT.$VERB($URL, ...)
                  - pattern-regex: (?s)\A(?:(?!(http|hc|[cC]lient|\}\)|\.R\(\))\.(Get|Head|Post)).)*+.+
                  - metavariable-regex:
                      metavariable: $CLIENT
                      regex: |-
                        (?xs) (
                            (fast|retryable)?http | (\w+\.)?hc | (\w\.)?client | \(&http\.Client.*
                          | .*(http|HTTP|Default|web|fetch|preview|hook|proxy|outbound)Client
                          | .*\.R\(\).*  # resty
                        )$
                  - metavariable-regex: {metavariable: $VERB, regex: '(Get|Head|Post|PostForm)$'}
                  - metavariable-regex: {metavariable: $URL, regex: '(?!ctx$|.*Context\(\))'}
              - pattern: http.NewRequest($METHOD, $URL, ...)
              - pattern: http.NewRequestWithContext($CONTEXT, $METHOD, $URL, ...)
              - pattern-regex: |-
                  (?x) (?:
                      \bnet\.Dial(?:Timeout)?\("\w+",[ ] | httputil\.NewSingleHostReverseProxy\(
                    | goquery\.NewDocument\( | chromedp\.Navigate\( | \.ParseURL\((?<!redis\.ParseURL\()
                    | exec\.Command\w*\((?:\w+,[ ])?"(?:curl|wget)",.*"--",[ ]
                    | DefaultDialer\.Dial\( | \.SetRequestURI\( | \bproxy\.Do\(c,[ ]
                    | \b(\w{1,3})[ ]:=[ ]&?http\.Client\{(?s:(?!\n\}).)*?\b\1\.(?:Get|Head|Post)\(
                  ) \K (?P<URL>(?:[^(),]++|(\((?:[^()]++|(?-1))*\)))++)
          - focus-metavariable: $URL
