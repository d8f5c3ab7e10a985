rules:
  - id: go-open-redirect
    languages: [go]
    severity: ERROR
    message: Request data chooses where the browser is redirected.
    metadata:
      cwe: CWE-601
      confidence: HIGH
      fix: Redirect to a fixed path, or check the target against an allow-list of hosts.
      linked: true
    mode: taint
    options: {use: known-calls-options}
    pattern-propagators:
      - use: text-calls
    pattern-sources:
      - use: request
    pattern-sanitizers:
      - use: url-sanitizers
      # One slash and not two keeps the browser on the site.
      - by-side-effect: true
        patterns:
          - pattern-either:
              - use: rejection
              - pattern-regex: \bif [^|\n]* && !strings\..*
          - pattern-regex: |-
              (?x) \bif[ ]!?\(?(?:strings\.\w+\(|len\()? \K (?P<VALUE>[\w.]++)
              (?=,[ ]"//"\)|[^{]*(?:\(\k<VALUE>,[ ]"//"\)|\k<VALUE>\[1\][ ][!=]=[ ]'/'))
      - pattern-regex: '"/" ?\+ ?\Kstrings\.TrimLeft\(.*, ["`](?:/\\+|\\+/)["`]\)'
      # So does an address that has no host.
      - by-side-effect: true
        pattern-regex: |-
          (?xs) \b(\w+),[ ]\w+[ ]:?=[ ]url\.Parse\( \K [\w.]+
          (?=(?:(?!\n\}).)*?\b\1\.Host(?:name\(\))?[ ](?:!=[ ]""|==[ ]""[ ](?:&&|\{\s+\w+[ ]=)))
    pattern-sinks:
      - pattern-regex: |-
          (?x) (?:\.Header\(\)\.(?:Set|Add)|\bc\.(?:Header|Set))\("(?:Location|HX-Redirect)",[ ] (?!"[^"]*"\)) \K
          (?:[^()]++|(\((?:[^()]++|(?-1))*\)))++
      - patterns:
          - pattern-either:
              - pattern: http.Redirect($WRITER, $REQUEST, $URL, $STATUS)
              - pattern: $CONTEXT.Redirect($STATUS, $URL)
              - pattern: $CONTEXT.Redirect($URL)
              - patterns:
                  - pattern: $CONTEXT.Redirect($URL, $STATUS)
                  - metavariable-regex: {metavariable: $STATUS, regex: '30\d$|\w+\.Status'}
              - pattern: $CONTEXT.Redirect().To($URL)
          - focus-metavariable: $URL
