shared:
  # $CLIENT is named as HTTP clients are. With a class and a key, `session.get` is a database's.
  http-client:
    - metavariable-regex:
        metavariable: $CLIENT
        regex: |-
          (*NO_JIT)(?x) (
              requests | httpx | aiohttp | (requests\.Session|httpx\.\w*Client|urllib3\.PoolManager)\(.*\)
            | (self\.|(request\.)?app\.state\.)? _? ((http_?|async_)?(client|session)|sess|http|pool|s|c)
          )$
    - pattern-not-regex: \.get\([A-Z][a-z]\w*,

  # `after-test`, less a pattern that allows dots and names no domain, since any host passes it.
  tested-for-host:
    patterns:
      - use: name
      - pattern-inside:
          patterns:
            - use: whole-file
            - metavariable-pattern:
                metavariable: $FILE
                language: regex
                patterns:
                  - use: test
                  - use: not-idle-test
                  - use: not-loose-pattern
                  - pattern-not-inside:
                      patterns:
                        - pattern-regex: (?s)\A(?P<TEXT>.+)
                        - metavariable-pattern:
                            metavariable: $TEXT
                            language: regex
                            pattern-regex: |-
                              (?x) \b (?|
                                  () (?=(?P<USE> (?:not[ ])? re\.\w+\((?&wide) .*)) \w+
                                | (\w++) [ ]=[ ] (?:re\.compile\(\s*)? (?&wide)
                                  (?=(?s:.*?) (?P<USE>(?:not[ ])?(?:\b\1\.\w*match\(|re\.\w*match\(\1,).*))
                              )
                              (?(DEFINE) (?<wide> r?["'] (?!.*\w\)?\\\.\(?[a-z]{2}) (?=.*(?:\[[^\]\n]*\.|\\\.)) ))
                        - focus-metavariable: $USE
                  - use: guarded
            - focus-metavariable: $REGION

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
      - use: dict-comprehension
    pattern-sources:
      - use: request
    pattern-sanitizers:
      - use: converted
      - use: tested-for-host
      - use: otherwise-checked
      - use: fixed-host
      - use: checked-host
    pattern-sinks:
      - patterns:
          - pattern-regex: |-
              (?xs) \A (?: \W++ | (?!
                  requests | httpx | urllib(?!\.parse) | ClientSession | http\.client | \w*HTTPClient
                | playwright | selenium
              ) \w++ )*+ .+
          - pattern-either:
              - patterns:
                  - pattern-either:
                      - pattern: requests.$VERB($URL, ...)
                      - pattern: requests.$VERB(..., url=$URL, ...)
                      - pattern: httpx.$VERB($URL, ...)
                      - patterns:
                          - pattern-regex: (?s)\A(?:(?!ClientSession|httpx|requests\.[sS]ession).)*+.+
                          - pattern-either:
                              - pattern: $CLIENT.$VERB($URL, ...)
                              - pattern: $CLIENT.$VERB(..., url=$URL, ...)
                          - use: http-client
                  - metavariable-regex: {metavariable: $VERB, regex: '(get|post|put|patch|delete|head|options)$'}
              - patterns:
                  - pattern-either:
                      - pattern: $CLIENT.$SEND($METHOD, $URL, ...)
                      - pattern: $CLIENT.$SEND(..., url=$URL, ...)
                  - metavariable-regex: {metavariable: $SEND, regex: '(request|stream)$'}
                  - use: http-client
              - pattern: urllib.request.urlopen($URL, ...)
              - pattern: urllib.request.urlretrieve($URL, ...)
              - patterns:
                  - pattern: $CALL($URL, ...)
                  - metavariable-regex:
                      metavariable: $CALL
                      regex: |-
                        (*NO_JIT)(?x) (
                            (http\.client\.)?HTTPS?Connection | opener\.open | urllib2\.urlopen
                          | (http_client|client|(httpclient\.)?\w*HTTPClient\(\))\.fetch  # Tornado
                          | page\.goto | (driver|browser)\.get   # a browser that the server drives
                        )$
          - focus-metavariable: $URL
