rules:
  - id: javascript-open-redirect
    languages: [javascript, typescript]
    severity: ERROR
    message: Request data chooses where the browser is redirected.
    metadata:
      cwe: CWE-601
      confidence: HIGH
      linked: true
      fix: Redirect to a fixed path, or check the target against an allow-list of hosts.
    mode: taint
    options: {use: known-calls-options}
    pattern-propagators:
      - use: text-calls
    pattern-sources:
      - use: request
      - use: page-address
    pattern-sanitizers:
      - use: sanitizers
      - use: fixed-host
      - use: own-url
      - use: checked-host
      # The page that the browser came from.
      - pattern-regex: (?i)[\w.]+(?:\.referr?er\b|[(\[]['"]referr?er['"][)\]])|\blocation\.search\b(?!\))
    pattern-sinks:
      - patterns:
          - pattern-regex: |-
              (?xs) \A (?:(?!
                  [rR]edirect\((?!(3\d\d,[ ])?['"`]/(['"`]\)|\w))  # unless to a path of this site
                | ['"][lL]ocation['"] | \bLocation: | \bredirect:\s*\{ | res\.location\( | writeHead\(3
              ).)*+ .+
          - pattern-either:
              - pattern: $RESPONSE.redirect(..., $URL)
              - pattern: redirect(..., $URL)
              - pattern: sendRedirect($EVENT, $URL, ...)
              - pattern: res.location($URL)
              - patterns:
                  - pattern-either:
                      - pattern: $RESPONSE.redirect($URL, $STATUS)
                      - pattern: redirect($URL, $STATUS)
                  - metavariable-regex: {metavariable: $STATUS, regex: '3\d\d$|\{'}
              - pattern: $RESPONSE.$SET("=~/(?i)^location$/", $URL)
              - pattern: "({Location: $URL})"
              - pattern: "$RESPONSE.writeHead($STATUS, {location: $URL})"
              - pattern: "({redirect: {destination: $URL}})"
          - metavariable-regex: {metavariable: $URL, regex: '(?!\{)'}
          - focus-metavariable: $URL
      - requires: PAGE
        patterns:
          - pattern-regex: (?s)\A(?:(?!(\.location|\blocation\.href)\s*=[^=]|\blocation\.(assign|replace)\().)*+.+
          - pattern-either:
              - pattern: $PLACE = $URL
              - pattern: $PLACE($URL)
          - metavariable-regex:
              metavariable: $PLACE
              regex: (window|document)\.location$|((window|document)\.)?location\.(href|assign|replace)$
          - focus-metavariable: $URL
      # Unlike Vue's and React's, Next's router leaves the site.
      - requires: PAGE
        patterns:
          - pattern-regex: (?s)\A(?=(?:(?!next/(navigation|router)).)*+.+)(?:(?!router\.(push|replace)\().)*+.+
          - pattern-either:
              - pattern: router.push($URL, ...)
              - pattern: router.replace($URL, ...)
          - metavariable-regex: {metavariable: $URL, regex: '(?!\{)'}
          - focus-metavariable: $URL
